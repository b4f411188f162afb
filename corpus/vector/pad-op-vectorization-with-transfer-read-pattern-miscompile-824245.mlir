// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: PadOpVectorizationWithTransferReadPattern: new undefined behaviour for tensor.pad, vector.transfer_read
// KIND: miscompile
// BLAME: apply_patterns.linalg.pad_vectorization: PadOpVectorizationWithTransferReadPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 154, case 51
// OUTPUT: 22.1.8 with assertions=d640df2b, 22.1.8=d640df2b
// CAUSE: miscompile | PadOpVectorizationWithTransferReadPattern | needs=nothing untested=rank-0 ops=tensor.pad,vector.transfer_read | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_read is out of bounds
// input %arg0: i32 = 0
// input %arg1: i32 = 0
// input %arg2: tensor<3x3xi32> = [[1, 0, 0], [1, 0, 0], [0, 0, 1]]
// input %arg3: index = 0
// expected result 0 = 0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: tensor<3x3xi32>, %arg3: index) -> vector<i32> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg2 low[%c0, 0] high[0, 2] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg0 : i32
    } : tensor<3x3xi32> to tensor<?x5xi32>
    %c4 = arith.constant 4 : index
    %0 = vector.transfer_read %padded[%arg3, %c4], %arg1 : tensor<?x5xi32>, vector<i32>
    return %0 : vector<i32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.pad_vectorization
    } : !transform.any_op
    transform.yield 
  }
}
