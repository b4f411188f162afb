// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: PadOpVectorizationWithTransferReadPattern: wrong result for tensor.pad, vector.mask, vector.transfer_read (mask)
// KIND: miscompile
// BLAME: apply_patterns.linalg.pad_vectorization: PadOpVectorizationWithTransferReadPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 226, case 593
// OUTPUT: 22.1.8 with assertions=a642f776, 22.1.8=a642f776
// CAUSE: miscompile | PadOpVectorizationWithTransferReadPattern | needs=mask untested=boolean,unit-dim ops=tensor.pad,vector.transfer_read | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1xi32> = [2]
// input %arg1: i32 = 1
// input %arg2: vector<2xi1> = [0, 0]
// input %arg3: i32 = 0
// input %arg4: index = 0
// expected result 0 = [1, 1]
// actual   result 0 = [0, 0]
// first difference at [0]: expected 1, actual 0
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: i32, %arg2: vector<2xi1>, %arg3: i32, %arg4: index) -> vector<2xi32> {
    %padded = tensor.pad %arg0 low[0] high[1] {
    ^bb0(%arg5: index):
      tensor.yield %arg3 : i32
    } : tensor<1xi32> to tensor<2xi32>
    %0 = vector.mask %arg2 { vector.transfer_read %padded[%arg4], %arg1 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.pad_vectorization
    } : !transform.any_op
    transform.yield 
  }
}
