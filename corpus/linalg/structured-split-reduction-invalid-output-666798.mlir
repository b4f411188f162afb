// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.split_reduction: invalid output for arith.addi, linalg.reduce
// KIND: invalid-output
// BLAME: structured.split_reduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/reductions, seed 11, batch 28, case 194
// CAUSE: invalid-output | structured.split_reduction | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | 'linalg.generic' op expected type of bb argument #N ('T') to match element or self type of the corresponding operand ('T')
// FORMAT: 2
//
// 'linalg.generic' op expected type of bb argument #0 ('i1') to match element or self type of the corresponding operand ('i32')

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<i32>, tensor<3xi32>) -> tensor<i32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<i32>, %arg2: tensor<3xi32>):
    %2 = "linalg.reduce"(%arg2, %arg1) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      %3 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%3) : (i32) -> ()
    }) : (tensor<3xi32>, tensor<i32>) -> tensor<i32>
    "func.return"(%2) : (tensor<i32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.reduce"]}> : (!transform.any_op) -> !transform.any_op
    %1:4 = "transform.structured.split_reduction"(%0) <{insert_split_dimension = 0 : i64, split_factor = 3 : i64, use_scaling_algorithm}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
