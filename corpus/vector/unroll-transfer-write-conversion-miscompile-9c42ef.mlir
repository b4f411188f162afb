// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: UnrollTransferWriteConversion: wrong result for vector.transfer_write (mask, permutation)
// KIND: miscompile
// BLAME: apply_patterns.vector.transfer_to_scf: UnrollTransferWriteConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 1, batch 74, case 201
// OUTPUT: 22.1.8 with assertions=40c0a1da, 22.1.8=40c0a1da
// CAUSE: miscompile | UnrollTransferWriteConversion | needs=mask,permutation untested=boolean ops=vector.transfer_write | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2x2x2xindex> = [[[3, -1], [1, -3]], [[-2, 4], [-3, 0]]]
// input %arg1: vector<2x2x2xindex> = [[[-3, -2], [-2, -1]], [[-3, -2], [2, 2]]]
// input %arg2: vector<2x2x2xi1> = [[[0, 0], [1, 0]], [[1, 1], [0, 0]]]
// expected %arg0 after the call = [[[3, -1], [-3, -3]], [[-2, -1], [-3, 0]]]
// actual   %arg0 after the call = [[[3, -2], [-3, -3]], [[-2, 4], [-2, 0]]]
// first difference at [0, 0, 1]: expected -1, actual -2
// native execution: confirms the wrong value

#map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2x2x2xindex>, %arg1: vector<2x2x2xindex>, %arg2: vector<2x2x2xi1>) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0, %c0, %c0], %arg2 {in_bounds = [true, true, true], permutation_map = #map} : vector<2x2x2xindex>, memref<2x2x2xindex>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.transfer_to_scf full_unroll = true
    } : !transform.any_op
    transform.yield 
  }
}
