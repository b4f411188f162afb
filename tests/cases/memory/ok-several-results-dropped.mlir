// PASSES: --one-shot-bufferize=bufferize-function-boundaries --drop-equivalent-buffer-results
// KIND: correct
// FAILS-ON: none
// UPSTREAM: none found
// WHY: The first and the last result are found in the second and the first argument.
func.func private @f(%s: tensor<2xi32>, %t: tensor<2xi32>, %k: i32) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %c0 = arith.constant 0 : index
  %u = tensor.insert %k into %t[%c0] : tensor<2xi32>
  %n = tensor.from_elements %k, %k : tensor<2xi32>
  return %u, %n, %s : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}
