// RUN: mlir-opt %s --one-shot-bufferize
//
// TITLE: one-shot-bufferize: invalid output for tensor.concat
// KIND: invalid-output
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 1, batch 18, case 869
// CAUSE: invalid-output | one-shot-bufferize | needs=nothing ops=tensor.concat | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 0 is out-of-bounds: 2 >= 2

func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<0xf32>) -> tensor<2xf32> {
  %concat = tensor.concat dim(0) %arg0, %arg1 : (tensor<2xf32>, tensor<0xf32>) -> tensor<2xf32>
  return %concat : tensor<2xf32>
}
