// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: CastAwayTransferWriteLeadingOneDim: new undefined behaviour for vector.transfer_write
// KIND: miscompile
// BLAME: apply_patterns.vector.cast_away_vector_leading_one_dim: CastAwayTransferWriteLeadingOneDim
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-lowering, seed 1, batch 21, case 347
// OUTPUT: 22.1.8 with assertions=315eaa0a, 22.1.8=315eaa0a
// CAUSE: miscompile | CastAwayTransferWriteLeadingOneDim | needs=nothing untested=unit-dim ops=vector.transfer_write | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_write is out of bounds
// input %arg0: vector<1x1xi32> = [[2]]
// input %arg1: memref<1x2x1xi32> = [[[3], [1]]]
// expected %arg1 after the call = [[[3], [1]]]

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x1xi32>, %arg1: memref<1x2x1xi32>) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg0, %arg1[%c0, %c2, %c0] {in_bounds = [false, true]} : vector<1x1xi32>, memref<1x2x1xi32>
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !transform.any_op
    transform.yield 
  }
}
