// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ElideUnitDimsInMultiDimReduction: wrong result for vector.mask, vector.multi_reduction (mask)
// KIND: miscompile
// BLAME: canonicalize: ElideUnitDimsInMultiDimReduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: vector/folding, seed 1, batch 20, case 174
// OUTPUT: 22.1.8 with assertions=aae3164e, 22.1.8=aae3164e
// CAUSE: miscompile | ElideUnitDimsInMultiDimReduction | needs=mask untested=boolean,unit-dim ops=vector.multi_reduction | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<1xindex> = [4]
// input %arg1: index = 0
// input %arg2: vector<1xi1> = [0]
// expected result 0 = 0
// actual   result 0 = 4

func.func @f(%arg0: vector<1xindex>, %arg1: index, %arg2: vector<1xi1>) -> index {
  %0 = vector.mask %arg2 { vector.multi_reduction <add>, %arg0, %arg1 [0] : vector<1xindex> to index } : vector<1xi1> -> index
  return %0 : index
}
