// RUN: mlir-opt %s --canonicalize
//
// TITLE: OpWithOffsetSizesAndStridesConstantArgumentFolder: assertion 'mismatch between inferred shape and result shape' in tensor::PadOp::inferResultType for tensor.extract_slice, tensor.pad
// KIND: assert
// BLAME: canonicalize: OpWithOffsetSizesAndStridesConstantArgumentFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/folding, seed 31, batch 216, case 498
// CAUSE: assert | OpWithOffsetSizesAndStridesConstantArgumentFolder | needs=nothing untested=dynamic-size ops=tensor.extract_slice,tensor.pad frame=tensor::PadOp::inferResultType | assertion 'mismatch between inferred shape and result shape' in tensor::PadOp::inferResultType
// CAUSE: invalid-output | OpWithOffsetSizesAndStridesConstantArgumentFolder | needs=nothing untested=dynamic-size ops=tensor.extract_slice | 'tensor.cast' op operand type 'T' and result type 'T' are cast incompatible
// FORMAT: 2
//
// assertion 'mismatch between inferred shape and result shape' in tensor::PadOp::inferResultType

func.func @f(%arg0: tensor<2x7x1xi32>, %arg1: i32) -> tensor<?x3xi32> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[1, 4, 0] [%c1, 2, 1] [2, 2, %c1] : tensor<2x7x1xi32> to tensor<?x2xi32>
  %padded = tensor.pad %extracted_slice low[0, 0] high[1, 1] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg1 : i32
  } : tensor<?x2xi32> to tensor<?x3xi32>
  return %padded : tensor<?x3xi32>
}
