// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ElideUnitDimsInMultiDimReduction: wrong result for vector.multi_reduction (scalable)
// KIND: miscompile
// BLAME: canonicalize: ElideUnitDimsInMultiDimReduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: vector/sequences, seed 1, batch 16, case 311
// OUTPUT: 22.1.8 with assertions=22529b12, 22.1.8=22529b12
// CAUSE: miscompile | ElideUnitDimsInMultiDimReduction | needs=scalable ops=vector.multi_reduction | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]xi32> = [4, 1]
// input %arg1: i32 = -3
// expected result 0 = 2
// actual   result 0 = 1

func.func @f(%arg0: vector<[1]xi32>, %arg1: i32) -> i32 {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [0] : vector<[1]xi32> to i32
  return %0 : i32
}
