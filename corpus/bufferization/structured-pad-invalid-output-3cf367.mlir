// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad: invalid output for arith.divui, linalg.elementwise
// KIND: invalid-output
// BLAME: structured.pad
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/padding, seed 3, batch 15, case 286
// CAUSE: invalid-output | structured.pad | needs=nothing ops=linalg.structured | 'linalg.elementwise' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// CAUSE: assert | structured.pad | needs=nothing ops=linalg.structured frame=ValueBoundsConstraintSet::Variable::Variable | assertion 'expected no dim for index-typed values' in ValueBoundsConstraintSet::Variable::Variable
// FORMAT: 2
//
// 'linalg.elementwise' op inferred input/output operand #2 has shape's dimension #0 to be 4, but found 36

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x2xi32>, %arg2: tensor<2x2xi32>):
    %2 = "arith.constant"() <{value = dense<33> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %3 = "linalg.elementwise"(%arg1, %arg2, %2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], kind = #linalg.elementwise_kind<div_unsigned>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
      %4 = "arith.divui"(%arg3, %arg4) : (i32, i32) -> i32
      "linalg.yield"(%4) : (i32) -> ()
    }) : (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
    "func.return"(%3) : (tensor<2x2xi32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.elementwise"]}> : (!transform.any_op) -> !transform.any_op
    %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [0, 1], padding_values = [], static_pad_to_multiple_of = array<i64: 4, 4>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
