// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.decompose_interface: invalid output for linalg.softmax (dynamic-size)
// KIND: invalid-output
// BLAME: structured.decompose_interface
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 71, batch 241, case 244
// CAUSE: invalid-output | structured.decompose_interface | needs=dynamic-size ops=linalg.softmax | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// CAUSE: invalid-output | structured.decompose_interface | needs=dynamic-size ops=linalg.softmax | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #2 ('tensor<?xf32>') to match type of corresponding result ('tensor<1xf32>')

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<?xf32>) -> tensor<?xf32> {
    %0 = linalg.softmax dimension(0) ins(%arg0 : tensor<1xf32>) outs(%arg1 : tensor<?xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.softmax">
    %1 = transform.structured.decompose_interface %0 : (!transform.op<"linalg.softmax">) -> !transform.any_op
    transform.yield 
  }
}
