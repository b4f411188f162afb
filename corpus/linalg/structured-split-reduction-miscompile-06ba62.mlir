// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.split_reduction: wrong result for arith.addi, arith.index_cast, linalg.generic, linalg.index (loop-index)
// KIND: miscompile
// BLAME: structured.split_reduction
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#220505
// ORIGIN: linalg/reductions, seed 1, batch 33, case 235
// OUTPUT: 22.1.8 with assertions=b544d80b, 22.1.8=b544d80b
// CAUSE: miscompile | structured.split_reduction | needs=loop-index ops=linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<3x2xi8> = [[-3, 0], [-1, 0], [4, -4]]
// input %arg1: tensor<2xi8> = [3, 2]
// expected result 0 = [3, 5]
// actual   result 0 = [6, 5]
// first difference at [0]: expected 3, actual 6

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<3x2xi8>, tensor<2xi8>) -> tensor<2xi8>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<3x2xi8>, %arg2: tensor<2xi8>):
    %2 = "linalg.generic"(%arg1, %arg2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i8, %arg4: i8):
      %3 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %4 = "arith.index_cast"(%3) : (index) -> i8
      %5 = "arith.addi"(%4, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      "linalg.yield"(%5) : (i8) -> ()
    }) : (tensor<3x2xi8>, tensor<2xi8>) -> tensor<2xi8>
    "func.return"(%2) : (tensor<2xi8>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
    %1:4 = "transform.structured.split_reduction"(%0) <{inner_parallel, insert_split_dimension = 0 : i64, split_factor = 3 : i64}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
