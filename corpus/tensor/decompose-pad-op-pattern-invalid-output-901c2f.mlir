// RUN: mlir-opt %s --convert-tensor-to-linalg
//
// TITLE: DecomposePadOpPattern: invalid output for tensor.pad (dynamic-size, negative-value)
// KIND: invalid-output
// BLAME: convert-tensor-to-linalg: DecomposePadOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/rewriting, seed 11, batch 52, case 1138
// CAUSE: invalid-output | DecomposePadOpPattern | needs=dynamic-size,negative-value untested=extreme-value ops=tensor.pad | expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (N vs N)
// FORMAT: 2
//
// expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (1 vs 2)

func.func @f(%arg0: tensor<2x2xi32>, %arg1: i32, %arg2: index, %arg3: index) -> tensor<?x?xi32> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %padded = tensor.pad %arg0 low[%c-9223372036854775808, %arg2] high[2, %arg3] {
  ^bb0(%arg4: index, %arg5: index):
    tensor.yield %arg1 : i32
  } : tensor<2x2xi32> to tensor<?x?xi32>
  return %padded : tensor<?x?xi32>
}
