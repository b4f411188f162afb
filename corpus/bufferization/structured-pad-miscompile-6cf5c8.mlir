// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pad: new undefined behaviour for arith.andi, arith.ori, linalg.conv_2d_nhwc_hwcf (stride)
// KIND: miscompile
// BLAME: structured.pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/padding, seed 11, batch 27, case 61
// OUTPUT: 22.1.8 with assertions=34a3de33, 22.1.8=34a3de33
// CAUSE: miscompile | structured.pad | needs=stride untested=boolean,dynamic-size,unit-dim ops=linalg.convolution,linalg.structured | undefined
// FORMAT: 2
//
// new undefined behaviour: linalg.conv_2d_nhwc_hwcf is out of bounds
// input %arg0: tensor<1x1x3x1xi1> = [[[[1], [0], [0]]]]
// input %arg1: tensor<?x1x1x?xi1> = [[[[1]]]]
// input %arg2: tensor<1x1x2x1xi1> = [[[[1], [0]]]]
// expected result 0 = [[[[1], [0]]]]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x3x1xi1>, tensor<?x1x1x?xi1>, tensor<1x1x2x1xi1>) -> tensor<1x1x2x1xi1>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1x3x1xi1>, %arg2: tensor<?x1x1x?xi1>, %arg3: tensor<1x1x2x1xi1>):
    %2 = "linalg.conv_2d_nhwc_hwcf"(%arg1, %arg2, %arg3) <{dilations = dense<[1, 2]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[1, 2]> : tensor<2xi64>}> ({
    ^bb0(%arg4: i1, %arg5: i1, %arg6: i1):
      %3 = "arith.andi"(%arg4, %arg5) : (i1, i1) -> i1
      %4 = "arith.ori"(%arg6, %3) : (i1, i1) -> i1
      "linalg.yield"(%4) : (i1) -> ()
    }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4, d2 * 2 + d5 * 2, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>]} : (tensor<1x1x3x1xi1>, tensor<?x1x1x?xi1>, tensor<1x1x2x1xi1>) -> tensor<1x1x2x1xi1>
    "func.return"(%2) : (tensor<1x1x2x1xi1>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.conv_2d_nhwc_hwcf"]}> : (!transform.any_op) -> !transform.any_op
    %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [0, 2, 5, 6], padding_values = [false, false, false], static_pad_to_multiple_of = array<i64: 2, 3, 2, 3>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pad: wrong result for arith.addf, arith.mulf, linalg.conv_2d_nhwc_fhwc (infinity)
//| // KIND: miscompile
//| // BLAME: structured.pad
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/padding, seed 46, batch 9, case 38
//| // OUTPUT: 22.1.8 with assertions=de26dd2a, 22.1.8=de26dd2a
//| // CAUSE: miscompile | structured.pad | needs=infinity untested=unit-dim ops=linalg.convolution,linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<1x1x4x2xf32> = [[[[inf, inf], [inf, inf], [inf, inf], [inf, inf]]]]
//| // input %arg1: tensor<1x1x2x2xf32> = [[[[inf, inf], [inf, inf]]]]
//| // input %arg2: tensor<1x1x2x1xf32> = [[[[inf], [inf]]]]
//| // expected result 0 = [[[[inf], [inf]]]]
//| // actual   result 0 = [[[[nan], [inf]]]]
//| // first difference at [0, 0, 0, 0]: expected inf, actual nan
//| // native execution: confirms the wrong value
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<1x1x4x2xf32>, tensor<1x1x2x2xf32>, tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<1x1x4x2xf32>, %arg2: tensor<1x1x2x2xf32>, %arg3: tensor<1x1x2x1xf32>):
//|     %2 = "linalg.conv_2d_nhwc_fhwc"(%arg1, %arg2, %arg3) <{dilations = dense<1> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[1, 2]> : tensor<2xi64>}> ({
//|     ^bb0(%arg4: f32, %arg5: f32, %arg6: f32):
//|       %3 = "arith.mulf"(%arg4, %arg5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
//|       %4 = "arith.addf"(%arg6, %3) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
//|       "linalg.yield"(%4) : (f32) -> ()
//|     }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4, d2 * 2 + d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>]} : (tensor<1x1x4x2xf32>, tensor<1x1x2x2xf32>, tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32>
//|     "func.return"(%2) : (tensor<1x1x2x1xf32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.conv_2d_nhwc_fhwc"]}> : (!transform.any_op) -> !transform.any_op
//|     %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "linalg.copy", nofold_flags = [], padding_dimensions = [2, 3, 5, 6], padding_values = [], static_pad_to_multiple_of = array<i64: 2, 2, 3, 4>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
