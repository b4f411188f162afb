// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.split_reduction: new undefined behaviour for arith.addi, linalg.generic
// KIND: miscompile
// BLAME: structured.split_reduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/reductions, seed 1, batch 208, case 517
// OUTPUT: 22.1.8 with assertions=0862dba8, 22.1.8=0862dba8
// CAUSE: miscompile | structured.split_reduction | needs=nothing untested=dynamic-size ops=linalg.reduction,linalg.structured | undefined
// FORMAT: 2
//
// new undefined behaviour: linalg.generic gets sizes 5 and 1, which have to be equal
// input %arg0: tensor<?xi8> = [-3, 0, -1, 0, 4]
// input %arg1: tensor<?x2xi8> = [[-4, 3], [2, 0], [-4, -2], [-4, 3], [2, 0]]
// expected result 0 = [-4, 2, -7, -1, 6]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xi8>, tensor<?x2xi8>) -> tensor<?xi8>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<?xi8>, %arg2: tensor<?x2xi8>):
    %2 = "linalg.generic"(%arg2, %arg1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i8, %arg4: i8):
      %3 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      "linalg.yield"(%3) : (i8) -> ()
    }) : (tensor<?x2xi8>, tensor<?xi8>) -> tensor<?xi8>
    "func.return"(%2) : (tensor<?xi8>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
    %1:4 = "transform.structured.split_reduction"(%0) <{insert_split_dimension = 0 : i64, split_factor = 2 : i64, use_scaling_algorithm}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
