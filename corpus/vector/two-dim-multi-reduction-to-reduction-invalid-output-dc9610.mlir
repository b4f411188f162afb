// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}))'
//
// TITLE: TwoDimMultiReductionToReduction: invalid output for vector.multi_reduction (rare-type)
// KIND: invalid-output
// BLAME: lower-vector-multi-reduction: TwoDimMultiReductionToReduction
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: seeds/lower-vector-multi-reduction, seed 73, batch 130, case 124
// CAUSE: invalid-output | TwoDimMultiReductionToReduction | needs=rare-type ops=vector.multi_reduction | 'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat
// FORMAT: 2
//
// 'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat

func.func @f(%arg0: vector<[1]x[1]xi0>, %arg1: vector<[1]xi0>) -> vector<[1]xi0> {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [1] : vector<[1]x[1]xi0> to vector<[1]xi0>
  return %0 : vector<[1]xi0>
}
