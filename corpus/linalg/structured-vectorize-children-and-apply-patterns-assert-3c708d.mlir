// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: VectorizationPattern: assertion 'unhandled promotion case' in Conv1DGenerator::promote for arith.addi, arith.muli, arith.trunci, linalg.conv_1d_nwc_wcf
// KIND: assert
// BLAME: structured.vectorize_children_and_apply_patterns: VectorizationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vectorizing, seed 1, batch 33, case 90
// CAUSE: assert | VectorizationPattern | needs=nothing untested=mixed-types,stride,unit-dim ops=linalg.convolution,linalg.structured frame=Conv1DGenerator::promote | assertion 'unhandled promotion case' in Conv1DGenerator::promote
// CAUSE: crash | VectorizationPattern | needs=nothing untested=mixed-types,stride,unit-dim ops=linalg.convolution,linalg.structured frame=vector::ContractionOp::create | SIGSEGV in vector::ContractionOp::create
// FORMAT: 2
//
// assertion 'unhandled promotion case' in Conv1DGenerator::promote

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x1x2xi32>, %arg1: tensor<1x2x2xi32>, %arg2: tensor<2x1x2xi8>, %arg3: i8, %arg4: i8) -> tensor<2x1x2xi8> {
    %0 = linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x1x2xi32>, tensor<1x2x2xi32>) outs(%arg2 : tensor<2x1x2xi8>) -> tensor<2x1x2xi8>
    return %0 : tensor<2x1x2xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
