// PASSES: --one-shot-bufferize=bufferize-function-boundaries
// KIND: correct
// FAILS-ON: none
// UPSTREAM: none found
// WHY: The result is written to the buffer of %b.
func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = linalg.softmax dimension(1) ins(%a : tensor<2x3xf32>) outs(%b : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}
