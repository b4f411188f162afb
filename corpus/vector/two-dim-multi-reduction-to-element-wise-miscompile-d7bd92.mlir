// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction))' | mlir-difftest compare %s -
//
// TITLE: TwoDimMultiReductionToElementWise: wrong result for vector.multi_reduction (scalable)
// KIND: miscompile
// BLAME: lower-vector-multi-reduction: TwoDimMultiReductionToElementWise
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#224174
// ORIGIN: vector/lowering-passes, seed 1, batch 132, case 528
// OUTPUT: 22.1.8 with assertions=4c68ffa5, 22.1.8=4c68ffa5
// CAUSE: miscompile | TwoDimMultiReductionToElementWise | needs=scalable ops=vector.multi_reduction | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<2x[1]x1xindex> = [[[3], [-1]], [[1], [-3]]]
// input %arg1: vector<2xindex> = [-2, 4]
// expected result 0 = [0, 2]
// actual   result 0 = [1, 5]
// first difference at [0]: expected 0, actual 1

func.func @f(%arg0: vector<2x[1]x1xindex>, %arg1: vector<2xindex>) -> vector<2xindex> {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [2, 1] : vector<2x[1]x1xindex> to vector<2xindex>
  return %0 : vector<2xindex>
}
