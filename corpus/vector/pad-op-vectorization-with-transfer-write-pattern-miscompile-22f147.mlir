// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: PadOpVectorizationWithTransferWritePattern: new undefined behaviour for tensor.extract_slice, tensor.pad, vector.transfer_write (permutation)
// KIND: miscompile
// BLAME: apply_patterns.linalg.pad_vectorization: PadOpVectorizationWithTransferWritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 21, batch 6, case 23
// OUTPUT: 22.1.8 with assertions=a6cfd23c, 22.1.8=a6cfd23c
// CAUSE: miscompile | PadOpVectorizationWithTransferWritePattern | needs=permutation untested=unit-dim ops=tensor.extract_slice,tensor.pad,vector.transfer_write | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_write is out of bounds
// input %arg0: vector<1xf32> = [-2.0]
// input %arg1: tensor<1x1x1xf32> = [[[4.0]]]
// input %arg2: index = 1
// input %arg3: vector<1xi1> = [1]
// input %arg4: f32 = -2.0
// expected result 0 = [[[4.0]]]

#map = affine_map<(d0, d1, d2) -> (d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: index, %arg3: vector<1xi1>, %arg4: f32) -> tensor<1x1x1xf32> {
    %padded = tensor.pad %arg1 low[0, 0, 0] high[0, 0, 2] {
    ^bb0(%arg5: index, %arg6: index, %arg7: index):
      tensor.yield %arg4 : f32
    } : tensor<1x1x1xf32> to tensor<1x1x3xf32>
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %padded[%c0, %c0, %arg2], %arg3 {in_bounds = [true], permutation_map = #map} : vector<1xf32>, tensor<1x1x3xf32>
    %extracted_slice = tensor.extract_slice %0[0, 0, 0] [1, 1, 1] [1, 1, 1] : tensor<1x1x3xf32> to tensor<1x1x1xf32>
    return %extracted_slice : tensor<1x1x1xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.pad_vectorization
    } : !transform.any_op
    transform.yield 
  }
}
