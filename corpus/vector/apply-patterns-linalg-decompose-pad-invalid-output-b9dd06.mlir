// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposePadOpPattern: invalid output for tensor.pad, vector.transfer_write (encoding)
// KIND: invalid-output
// BLAME: apply_patterns.linalg.decompose_pad: DecomposePadOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 3, batch 175, case 1053
// CAUSE: invalid-output | DecomposePadOpPattern | needs=encoding ops=tensor.pad,vector.transfer_write | 'vector.transfer_write' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'vector.transfer_write' op expected type of operand #1 ('tensor<3x3xi32>') to match type of corresponding result ('tensor<3x3xi32, "layout">')

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<3x3xi32>, %arg1: tensor<2x3xi32, "layout">, %arg2: index, %arg3: index, %arg4: i32) -> tensor<3x3xi32, "layout"> {
    %padded = tensor.pad %arg1 low[0, 0] high[1, 0] {
    ^bb0(%arg5: index, %arg6: index):
      tensor.yield %arg4 : i32
    } : tensor<2x3xi32, "layout"> to tensor<3x3xi32, "layout">
    %0 = vector.transfer_write %arg0, %padded[%arg2, %arg3] {in_bounds = [true, true]} : vector<3x3xi32>, tensor<3x3xi32, "layout">
    return %0 : tensor<3x3xi32, "layout">
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pad
    } : !transform.any_op
    transform.yield 
  }
}
