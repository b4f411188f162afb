// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: PadOpVectorizationWithTransferWritePattern: new undefined behaviour for tensor.extract_slice, tensor.pad, vector.transfer_write
// KIND: miscompile
// BLAME: apply_patterns.linalg.pad_vectorization: PadOpVectorizationWithTransferWritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 7, batch 178, case 708
// OUTPUT: 22.1.8 with assertions=aea304ce, 22.1.8=aea304ce
// CAUSE: miscompile | PadOpVectorizationWithTransferWritePattern | needs=nothing untested=unit-dim ops=tensor.extract_slice,tensor.pad,vector.transfer_write | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_write is out of bounds
// input %arg0: i32 = 2
// input %arg1: vector<1x1xi32> = [[1]]
// input %arg2: tensor<1x3x3xi32> = [[[1, 2, 2], [1, 3, 2], [2, 2, 2]]]
// input %arg3: index = 2
// input %arg4: index = 1
// input %arg5: index = 1
// expected result 0 = [[[1, 2, 2], [1, 3, 2], [2, 2, 2]]]

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: vector<1x1xi32>, %arg2: tensor<1x3x3xi32>, %arg3: index, %arg4: index, %arg5: index) -> tensor<1x3x3xi32> {
    %padded = tensor.pad %arg2 low[0, 0, 0] high[2, 0, 0] {
    ^bb0(%arg6: index, %arg7: index, %arg8: index):
      tensor.yield %arg0 : i32
    } : tensor<1x3x3xi32> to tensor<3x3x3xi32>
    %0 = vector.transfer_write %arg1, %padded[%arg5, %arg3, %arg4] {in_bounds = [true, false]} : vector<1x1xi32>, tensor<3x3x3xi32>
    %extracted_slice = tensor.extract_slice %0[0, 0, 0] [1, 3, 3] [1, 1, 1] : tensor<3x3x3xi32> to tensor<1x3x3xi32>
    return %extracted_slice : tensor<1x3x3xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.pad_vectorization
    } : !transform.any_op
    transform.yield 
  }
}
