// RUN: mlir-opt %s --one-shot-bufferize
//
// TITLE: one-shot-bufferize: invalid output for tensor.pad
// KIND: invalid-output
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 1, batch 40, case 832
// CAUSE: invalid-output | one-shot-bufferize | needs=nothing untested=negative-value ops=tensor.pad | expected offsets to be non-negative, but got N
// FORMAT: 2
//
// expected offsets to be non-negative, but got -1

func.func @f(%arg0: tensor<2xi32>, %arg1: i32) -> tensor<2xi32> {
  %c-1 = arith.constant -1 : index
  %padded = tensor.pad %arg0 low[%c-1] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i32
  } : tensor<2xi32> to tensor<2xi32>
  return %padded : tensor<2xi32>
}
