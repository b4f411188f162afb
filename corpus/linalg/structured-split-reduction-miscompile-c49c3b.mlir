// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.split_reduction: new poison for arith.addi, linalg.reduce
// KIND: miscompile
// BLAME: structured.split_reduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/reductions, seed 1, batch 208, case 641
// OUTPUT: 22.1.8 with assertions=ead4c10d, 22.1.8=ead4c10d
// CAUSE: miscompile | structured.split_reduction | needs=nothing untested=boolean,rank-0 ops=linalg.reduction,linalg.structured | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: tensor<i1> = 1
// input %arg1: tensor<8xi1> = [0, 0, 1, 1, 0, 1, 0, 0]
// expected result 0 = 0
// actual   result 0 = poison

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<i1>, tensor<8xi1>) -> tensor<i1>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<i1>, %arg2: tensor<8xi1>):
    %2 = "linalg.reduce"(%arg2, %arg1) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg3: i1, %arg4: i1):
      %3 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i1, i1) -> i1
      "linalg.yield"(%3) : (i1) -> ()
    }) : (tensor<8xi1>, tensor<i1>) -> tensor<i1>
    "func.return"(%2) : (tensor<i1>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.reduce"]}> : (!transform.any_op) -> !transform.any_op
    %1:4 = "transform.structured.split_reduction"(%0) <{insert_split_dimension = 0 : i64, split_factor = 8 : i64, use_scaling_algorithm}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
