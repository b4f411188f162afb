// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: TransferReadOfExtractSliceOpFolder: wrong result for tensor.extract_slice, vector.mask, vector.transfer_read (mask)
// KIND: miscompile
// BLAME: apply_patterns.tensor.fold_tensor_subset_ops: TransferReadOfExtractSliceOpFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 235, case 491
// OUTPUT: 22.1.8 with assertions=ef3edcbb, 22.1.8=ef3edcbb
// CAUSE: miscompile | TransferReadOfExtractSliceOpFolder | needs=mask untested=boolean,unit-dim ops=tensor.extract_slice,vector.transfer_read | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 0
// input %arg1: vector<1xi32> = [1]
// input %arg2: tensor<1x1x1xi32> = [[[2]]]
// input %arg3: index = 0
// input %arg4: index = 0
// input %arg5: vector<1xi1> = [0]
// expected result 0 = [1]
// actual   result 0 = [0]
// first difference at [0]: expected 1, actual 0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: vector<1xi32>, %arg2: tensor<1x1x1xi32>, %arg3: index, %arg4: index, %arg5: vector<1xi1>) -> vector<1xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg2[0, %c0, 0] [1, 1, 1] [%c1, %c1, 1] : tensor<1x1x1xi32> to tensor<1x1x1xi32>
    %0 = vector.mask %arg5, %arg1 { vector.transfer_read %extracted_slice[%arg3, %arg4, %c0], %arg0 : tensor<1x1x1xi32>, vector<1xi32> } : vector<1xi1> -> vector<1xi32>
    return %0 : vector<1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_tensor_subset_ops
    } : !transform.any_op
    transform.yield 
  }
}
