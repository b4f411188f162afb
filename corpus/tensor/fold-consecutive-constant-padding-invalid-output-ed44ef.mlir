// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldConsecutiveConstantPadding: invalid output for tensor.pad
// KIND: invalid-output
// BLAME: canonicalize: FoldConsecutiveConstantPadding
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/folding, seed 7, batch 17, case 1200
// CAUSE: invalid-output | FoldConsecutiveConstantPadding | needs=nothing untested=negative-value ops=tensor.pad | 'tensor.pad' op padding must be non-negative, got N
// CAUSE: invalid-output | FoldConsecutiveConstantPadding | needs=nothing ops=tensor.pad | specified type 'T' does not match the inferred type 'T'
// FORMAT: 2
//
// 'tensor.pad' op padding must be non-negative, got -1

func.func @f(%arg0: i32, %arg1: tensor<4x2xi32>) -> tensor<8x2xi32> {
  %padded = tensor.pad %arg1 low[0, 0] high[1, 0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg0 : i32
  } : tensor<4x2xi32> to tensor<5x2xi32>
  %c-1 = arith.constant -1 : index
  %padded_0 = tensor.pad %padded low[2, 0] high[1, %c-1] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg0 : i32
  } : tensor<5x2xi32> to tensor<8x2xi32>
  return %padded_0 : tensor<8x2xi32>
}
