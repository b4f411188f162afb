// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}))' | mlir-difftest compare %s -
//
// TITLE: TwoDimMultiReductionToReduction: wrong result for vector.multi_reduction (scalable)
// KIND: miscompile
// BLAME: lower-vector-multi-reduction: TwoDimMultiReductionToReduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: vector/lowering-passes, seed 1, batch 16, case 142
// OUTPUT: 22.1.8 with assertions=8b076341, 22.1.8=8b076341
// CAUSE: miscompile | TwoDimMultiReductionToReduction | needs=scalable ops=vector.multi_reduction | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]x[1]xi32> = [[1, 2], [3, 4]]
// input %arg1: vector<[1]xi32> = [5, 6]
// expected result 0 = [8, 13]
// actual   result 0 = [8, 0]
// first difference at [1]: expected 13, actual 0

func.func @f(%arg0: vector<[1]x[1]xi32>, %arg1: vector<[1]xi32>) -> vector<[1]xi32> {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [1] : vector<[1]x[1]xi32> to vector<[1]xi32>
  return %0 : vector<[1]xi32>
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: TwoDimMultiReductionToReduction: wrong result for vector.multi_reduction (scalable)
//| // KIND: miscompile
//| // BLAME: apply_patterns.vector.multi_reduction_unrolling: TwoDimMultiReductionToReduction
//| // AFFECTS: 24.0.0git
//| // ORIGIN: linalg/vector-lowering, seed 301, batch 99, case 566
//| // CAUSE: miscompile | TwoDimMultiReductionToReduction | needs=scalable ops=vector.multi_reduction | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // vscale = 2
//| // input %arg0: vector<1x[1]xindex> = [[4, 0]]
//| // input %arg1: vector<1x1x[1]xindex> = [[[3, -1]]]
//| // expected result 0 = [[7, -1]]
//| // actual   result 0 = [[7, 0]]
//| // first difference at [0, 1]: expected -1, actual 0
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: vector<1x[1]xindex>, %arg1: vector<1x1x[1]xindex>) -> vector<1x[1]xindex> {
//|     %0 = vector.multi_reduction <add>, %arg1, %arg0 [0] : vector<1x1x[1]xindex> to vector<1x[1]xindex>
//|     return %0 : vector<1x[1]xindex>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.reorder_multi_reduction_dims lowering_strategy = innerreduction
//|       transform.apply_patterns.vector.multi_reduction_flattening lowering_strategy = innerreduction
//|       transform.apply_patterns.vector.multi_reduction_unrolling lowering_strategy = innerreduction
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
