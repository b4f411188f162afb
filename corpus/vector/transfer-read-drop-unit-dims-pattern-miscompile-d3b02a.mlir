// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: TransferReadDropUnitDimsPattern: wrong result for vector.mask, vector.transfer_read (mask)
// KIND: miscompile
// BLAME: apply_patterns.vector.rank_reducing_subview_patterns: TransferReadDropUnitDimsPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/transfer-lowering, seed 1, batch 27, case 108
// OUTPUT: 22.1.8 with assertions=c6e481d2, 22.1.8=c6e481d2
// CAUSE: miscompile | TransferReadDropUnitDimsPattern | needs=mask untested=boolean,unit-dim ops=vector.transfer_read | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<2x1xf32> = [[-1e-45], [-1.0]]
// input %arg1: f32 = inf
// input %arg2: vector<2x1xi1> = [[0], [1]]
// input %arg3: vector<2x1xf32> = [[-2.0], [0.0]]
// expected result 0 = [[-2.0], [-1.0]]
// actual   result 0 = [[inf], [-1.0]]
// first difference at [0, 0]: expected -2.0, actual inf
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<2x1xf32>, %arg1: f32, %arg2: vector<2x1xi1>, %arg3: vector<2x1xf32>) -> vector<2x1xf32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg2, %arg3 { vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, true]} : memref<2x1xf32>, vector<2x1xf32> } : vector<2x1xi1> -> vector<2x1xf32>
    return %0 : vector<2x1xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rank_reducing_subview_patterns
    } : !transform.any_op
    transform.yield 
  }
}
