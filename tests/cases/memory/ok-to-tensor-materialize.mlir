// PASSES: --eliminate-empty-tensors --one-shot-bufferize --canonicalize
// KIND: correct
// FAILS-ON: none
// UPSTREAM: none found
// WHY: The tensor is updated in its own buffer.
func.func @f(%a: memref<4xf32>, %k: f32) {
  %t = bufferization.to_tensor %a restrict writable : memref<4xf32> to tensor<4xf32>
  %c0 = arith.constant 0 : index
  %u = tensor.insert %k into %t[%c0] : tensor<4xf32>
  bufferization.materialize_in_destination %u in writable %a : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}
