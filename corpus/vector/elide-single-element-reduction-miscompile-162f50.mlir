// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ElideSingleElementReduction: wrong result for vector.mask, vector.reduction (mask)
// KIND: miscompile
// BLAME: canonicalize: ElideSingleElementReduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: vector/folding, seed 1, batch 10, case 1809
// OUTPUT: 22.1.8 with assertions=239c61bf, 22.1.8=239c61bf
// CAUSE: miscompile | ElideSingleElementReduction | needs=mask untested=boolean,unit-dim ops=vector.reduction | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<1xi32> = [1]
// input %arg1: vector<1xi1> = [0]
// expected result 0 = 0
// actual   result 0 = 1

func.func @f(%arg0: vector<1xi32>, %arg1: vector<1xi1>) -> i32 {
  %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<1xi32> into i32 } : vector<1xi1> -> i32
  return %0 : i32
}
