// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: VectorTransferFullPartialRewriter: wrong result for vector.transfer_write
// KIND: miscompile
// BLAME: apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 1, batch 27, case 249
// OUTPUT: 22.1.8 with assertions=f64b7c06, 22.1.8=f64b7c06
// CAUSE: miscompile | VectorTransferFullPartialRewriter | needs=nothing ops=vector.transfer_write | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2x2xindex> = [[3, -1], [1, -3]]
// input %arg1: vector<2x2xindex> = [[-2, 4], [-3, 0]]
// expected %arg0 after the call = [[3, -2], [1, -3]]
// actual   %arg0 after the call = [[4, -1], [0, -3]]
// first difference at [0, 0]: expected 3, actual 4
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2x2xindex>, %arg1: vector<2x2xindex>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0, %c1] : vector<2x2xindex>, memref<2x2xindex>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial
    } : !transform.any_op
    transform.yield 
  }
}
