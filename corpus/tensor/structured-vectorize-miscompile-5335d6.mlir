// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.vectorize: new undefined behaviour for tensor.insert_slice
// KIND: miscompile
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#221293
// ORIGIN: linalg/layouts, seed 5, batch 32, case 86
// OUTPUT: 22.1.8 with assertions=25987e86, 22.1.8=25987e86
// CAUSE: miscompile | structured.vectorize | needs=nothing ops=tensor.insert_slice | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_write is out of bounds
// input %arg0: tensor<2x2xi8> = [[-3, 0], [-1, 0]]
// input %arg1: tensor<3x2x3xi8> = [[[4, -4, 3], [2, 0, -4]], [[-2, -4, 3], [2, 0, -4]], [[-2, 4, -4], [1, -4, 1]]]
// expected result 0 = [[[4, -4, 3], [2, 0, -4]], [[-2, -4, 3], [2, -3, 0]], [[-2, 4, -4], [1, -1, 0]]]

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<3x2x3xi8>) -> tensor<3x2x3xi8> {
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[1, 1, 1] [2, 1, 2] [1, 2, 1] : tensor<2x2xi8> into tensor<3x2x3xi8>
    return %inserted_slice : tensor<3x2x3xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %1 vector_sizes [3, 4] : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.vectorize: wrong result for tensor.insert_slice
//| // KIND: miscompile
//| // BLAME: structured.vectorize
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/layouts, seed 301, batch 103, case 165
//| // OUTPUT: 22.1.8 with assertions=ebac0938, 22.1.8=ebac0938
//| // CAUSE: miscompile | structured.vectorize | needs=nothing untested=unit-dim ops=tensor.insert_slice | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2xi1> = [1, 1]
//| // input %arg1: tensor<1xi1> = [1]
//| // expected result 0 = [1, 1]
//| // actual   result 0 = [1, 0]
//| // first difference at [1]: expected 1, actual 0
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2xi1>, %arg1: tensor<1xi1>) -> tensor<2xi1> {
//|     %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [1] [1] : tensor<1xi1> into tensor<2xi1>
//|     return %inserted_slice : tensor<2xi1>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     transform.structured.vectorize %1 vector_sizes [3] : !transform.any_op
//|     transform.yield
//|   }
//| }
