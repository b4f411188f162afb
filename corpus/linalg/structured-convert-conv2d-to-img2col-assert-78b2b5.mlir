// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.convert_conv2d_to_img2col: unreachable code in LinalgOps.cpp: unsupported non numeric type for arith.addi, arith.muli, linalg.depthwise_conv_2d_nhwc_hwc
// KIND: assert
// BLAME: structured.convert_conv2d_to_img2col
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 74, case 346
// CAUSE: assert | structured.convert_conv2d_to_img2col | needs=nothing untested=unit-dim ops=linalg.convolution,linalg.structured | unreachable code in LinalgOps.cpp: unsupported non numeric type
// CAUSE: crash | structured.convert_conv2d_to_img2col | needs=nothing untested=unit-dim ops=linalg.convolution,linalg.structured | SIGSEGV
// FORMAT: 2
//
// unreachable code in LinalgOps.cpp: unsupported non numeric type

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x2x1xindex>, tensor<2x2x1xindex>, tensor<1x1x1x1xindex>) -> tensor<1x1x1x1xindex>, sym_name = "f"}> ({
  ^bb0(%arg2: tensor<1x2x2x1xindex>, %arg3: tensor<2x2x1xindex>, %4: tensor<1x1x1x1xindex>):
    %5 = "linalg.depthwise_conv_2d_nhwc_hwc"(%arg2, %arg3, %4) <{dilations = dense<1> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<1> : tensor<2xi64>}> ({
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      %6 = "arith.muli"(%arg4, %arg5) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %7 = "arith.addi"(%arg6, %6) : (index, index) -> index
      "linalg.yield"(%7) : (index) -> ()
    }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 + d4, d2 + d5, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>]} : (tensor<1x2x2x1xindex>, tensor<2x2x1xindex>, tensor<1x1x1x1xindex>) -> tensor<1x1x1x1xindex>
    "func.return"(%5) : (tensor<1x1x1x1xindex>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.depthwise_conv_2d_nhwc_hwc"]}> : (!transform.any_op) -> !transform.any_op
    %1:2 = "transform.structured.convert_conv2d_to_img2col"(%0) : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
