// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: VectorizationPattern: invalid output for arith.addf, arith.mulf, arith.truncf, linalg.conv_1d
// KIND: invalid-output
// BLAME: structured.vectorize_children_and_apply_patterns: VectorizationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vectorizing, seed 3, batch 243, case 615
// CAUSE: invalid-output | VectorizationPattern | needs=nothing untested=mixed-types,unit-dim ops=linalg.convolution,linalg.structured | 'vector.outerproduct' op failed to verify that lhs operand and result have same element type
// FORMAT: 2
//
// 'vector.outerproduct' op failed to verify that lhs operand and result have same element type

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<2xf16>, %arg2: f16, %arg3: f16, %arg4: tensor<2xf32>) -> tensor<2xf16> {
    %0 = linalg.conv_1d ins(%arg4, %arg0 : tensor<2xf32>, tensor<1xf32>) outs(%arg1 : tensor<2xf16>) -> tensor<2xf16>
    return %0 : tensor<2xf16>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
