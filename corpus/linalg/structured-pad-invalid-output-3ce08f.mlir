// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad: invalid output for arith.minui, linalg.pooling_nwc_min_unsigned
// KIND: invalid-output
// BLAME: structured.pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/padding, seed 1, batch 47, case 95
// CAUSE: invalid-output | structured.pad | needs=nothing ops=linalg.convolution,linalg.structured | 'linalg.pooling_nwc_min_unsigned' op inferred input/output operand #N has shape's dimension #N to be greater than or equal to N, but found N
// FORMAT: 2
//
// 'linalg.pooling_nwc_min_unsigned' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 5, but found 4

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x3x3xi32>, tensor<2xi32>, tensor<2x2x3xi32>) -> tensor<2x2x3xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x3x3xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2x2x3xi32>):
    %2 = "linalg.pooling_nwc_min_unsigned"(%arg1, %arg2, %arg3) <{dilations = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<1> : tensor<1xi64>}> ({
    ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
      %3 = "arith.minui"(%arg6, %arg4) : (i32, i32) -> i32
      "linalg.yield"(%3) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>]} : (tensor<2x3x3xi32>, tensor<2xi32>, tensor<2x2x3xi32>) -> tensor<2x2x3xi32>
    "func.return"(%2) : (tensor<2x2x3xi32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.pooling_nwc_min_unsigned"]}> : (!transform.any_op) -> !transform.any_op
    %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "none", nofold_flags = [], padding_dimensions = [0, 1, 3], padding_values = [], static_pad_to_multiple_of = array<i64: 2, 4, 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
