// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-mask))' | mlir-difftest compare %s -
//
// TITLE: MaskedTransferWriteOpPattern: wrong result for vector.mask, vector.transfer_write
// KIND: miscompile
// BLAME: lower-vector-mask: MaskedTransferWriteOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#225244
// ORIGIN: linalg/transfer-lowering, seed 2, batch 332, case 121
// OUTPUT: 22.1.8 with assertions=e8740b5b, 22.1.8=e8740b5b
// CAUSE: miscompile | MaskedTransferWriteOpPattern | needs=nothing untested=boolean,mask ops=vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2xf32> = [[0.0, -2.0], [0.0, -1.0]]
// input %arg1: vector<1x2xi1> = [[0, 1]]
// input %arg2: vector<1x2xi1> = [[0, 0]]
// input %arg3: vector<1x2xf32> = [[0.0, 0.0]]
// expected result 0 = [[0.0, -2.0], [0.0, -1.0]]
// actual   result 0 = [[0.0, 0.0], [0.0, -1.0]]
// first difference at [0, 1]: expected -2.0, actual 0.0
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<2x2xf32>, %arg1: vector<1x2xi1>, %arg2: vector<1x2xi1>, %arg3: vector<1x2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.mask %arg1 { vector.transfer_write %arg3, %arg0[%c0, %c0], %arg2 {in_bounds = [true, true]} : vector<1x2xf32>, tensor<2x2xf32> } : vector<1x2xi1> -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: MaskedTransferWriteOpPattern: wrong result for vector.mask, vector.transfer_write
//| // KIND: miscompile
//| // BLAME: apply_patterns.vector.lower_masked_transfers: MaskedTransferWriteOpPattern
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/transfer-lowering, seed 301, batch 77, case 789
//| // OUTPUT: 22.1.8 with assertions=2633d298, 22.1.8=2633d298
//| // CAUSE: miscompile | MaskedTransferWriteOpPattern | needs=nothing untested=boolean,mask ops=vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<2x2xindex> = [[3, -4], [2147483648, -1]]
//| // input %arg1: vector<2x2xindex> = [[32, -9223372036854775808], [4, -1]]
//| // input %arg2: vector<2x2xi1> = [[1, 1], [1, 0]]
//| // input %arg3: vector<2x2xi1> = [[1, 1], [0, 1]]
//| // expected %arg0 after the call = [[32, -9223372036854775808], [2147483648, -1]]
//| // actual   %arg0 after the call = [[32, -9223372036854775808], [4, -1]]
//| // first difference at [1, 0]: expected 2147483648, actual 4
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: memref<2x2xindex>, %arg1: vector<2x2xindex>, %arg2: vector<2x2xi1>, %arg3: vector<2x2xi1>) {
//|     %c0 = arith.constant 0 : index
//|     vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c0], %arg3 {in_bounds = [true, true]} : vector<2x2xindex>, memref<2x2xindex> } : vector<2x2xi1>
//|     return
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.lower_masked_transfers
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
