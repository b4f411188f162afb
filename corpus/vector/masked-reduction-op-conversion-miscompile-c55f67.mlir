// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-difftest compare %s -
//
// TITLE: MaskedReductionOpConversion: wrong result for vector.mask, vector.reduction (combining-kind, mask)
// KIND: miscompile
// BLAME: convert-vector-to-llvm: MaskedReductionOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 13, case 10
// OUTPUT: 22.1.8 with assertions=a882df14, 22.1.8=a882df14
// CAUSE: miscompile | MaskedReductionOpConversion | needs=combining-kind,mask untested=boolean ops=combiner:float-extremum,vector.reduction | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<1xf32> = [-0.0]
// input %arg1: vector<1xi1> = [0]
// expected result 0 = inf
// actual   result 0 = 3.4028235e+38
// native execution: confirms the wrong value

func.func @f(%arg0: vector<1xf32>, %arg1: vector<1xi1>) -> f32 {
  %0 = vector.mask %arg1 { vector.reduction <minimumf>, %arg0 : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %0 : f32
}
