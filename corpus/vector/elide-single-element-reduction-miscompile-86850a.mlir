// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ElideSingleElementReduction: wrong result for vector.reduction (scalable)
// KIND: miscompile
// BLAME: canonicalize: ElideSingleElementReduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: vector/sequences, seed 1, batch 16, case 236
// OUTPUT: 22.1.8 with assertions=7a77f825, 22.1.8=7a77f825
// CAUSE: miscompile | ElideSingleElementReduction | needs=scalable ops=vector.reduction | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]xi32> = [4, 1]
// input %arg1: i32 = -3
// expected result 0 = 2
// actual   result 0 = 1

func.func @f(%arg0: vector<[1]xi32>, %arg1: i32) -> i32 {
  %0 = vector.reduction <add>, %arg0, %arg1 : vector<[1]xi32> into i32
  return %0 : i32
}
