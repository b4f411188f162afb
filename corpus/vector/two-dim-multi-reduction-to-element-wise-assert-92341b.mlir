// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction))'
//
// TITLE: TwoDimMultiReductionToElementWise: assertion 'expected int values' in vector::makeArithReduction for vector.multi_reduction (combining-kind)
// KIND: assert
// BLAME: lower-vector-multi-reduction: TwoDimMultiReductionToElementWise
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/vector, seed 41, batch 205, case 2
// CAUSE: assert | TwoDimMultiReductionToElementWise | needs=combining-kind ops=combiner:extremum,vector.multi_reduction frame=vector::makeArithReduction | assertion 'expected int values' in vector::makeArithReduction
// CAUSE: invalid-output | TwoDimMultiReductionToElementWise | needs=combining-kind ops=combiner:extremum,vector.multi_reduction | 'arith.minsi' op operand #N must be signless-integer-like, but got 'T'
// FORMAT: 2
//
// assertion 'expected int values' in vector::makeArithReduction

func.func @f(%arg0: vector<2x2x2xf32>, %arg1: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.multi_reduction <minsi>, %arg0, %arg1 [0, 2] : vector<2x2x2xf32> to vector<2xf32>
  return %0 : vector<2xf32>
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction))'
//| //
//| // TITLE: TwoDimMultiReductionToElementWise: assertion 'expected float values' in vector::makeArithReduction for vector.multi_reduction (combining-kind)
//| // KIND: assert
//| // BLAME: lower-vector-multi-reduction: TwoDimMultiReductionToElementWise
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: seeds/lower-vector-multi-reduction, seed 73, batch 125, case 11
//| // CAUSE: assert | TwoDimMultiReductionToElementWise | needs=combining-kind ops=combiner:float-extremum,vector.multi_reduction frame=vector::makeArithReduction | assertion 'expected float values' in vector::makeArithReduction
//| // CAUSE: invalid-output | TwoDimMultiReductionToElementWise | needs=combining-kind ops=combiner:float-extremum,vector.multi_reduction | 'arith.maximumf' op operand #N must be floating-point-like, but got 'T'
//| // FORMAT: 2
//| //
//| // assertion 'expected float values' in vector::makeArithReduction
//|
//| func.func @f(%arg0: vector<2x2x2xi32>, %arg1: vector<2xi32>) -> vector<2xi32> {
//|   %0 = vector.multi_reduction <maximumf>, %arg0, %arg1 [0, 2] : vector<2x2x2xi32> to vector<2xi32>
//|   return %0 : vector<2xi32>
//| }

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: ElideUnitDimsInMultiDimReduction: assertion 'expected float values' in vector::makeArithReduction for vector.multi_reduction (combining-kind)
//| // KIND: assert
//| // BLAME: canonicalize: ElideUnitDimsInMultiDimReduction
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/linalg, seed 74, batch 183, case 115
//| // CAUSE: assert | ElideUnitDimsInMultiDimReduction | needs=combining-kind untested=unit-dim ops=combiner:float-extremum,vector.multi_reduction frame=vector::makeArithReduction | assertion 'expected float values' in vector::makeArithReduction
//| // CAUSE: invalid-output | ElideUnitDimsInMultiDimReduction | needs=combining-kind untested=unit-dim ops=combiner:float-extremum,vector.multi_reduction | 'arith.maximumf' op operand #N must be floating-point-like, but got 'T'
//| // FORMAT: 2
//| //
//| // assertion 'expected float values' in vector::makeArithReduction
//|
//| func.func @f(%arg0: vector<2x1xindex>, %arg1: vector<2x1x1xindex>) -> vector<2x1xindex> {
//|   %0 = vector.multi_reduction <maximumf>, %arg1, %arg0 [1] : vector<2x1x1xindex> to vector<2x1xindex>
//|   return %0 : vector<2x1xindex>
//| }
