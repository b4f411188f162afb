// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: InsertToBroadcast: wrong result for vector.insert (scalable)
// KIND: miscompile
// BLAME: canonicalize: InsertToBroadcast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: vector/sequences, seed 1, batch 53, case 131
// OUTPUT: 22.1.8 with assertions=750b8195, 22.1.8=750b8195
// CAUSE: miscompile | InsertToBroadcast | needs=scalable ops=vector.insert | value
// CAUSE: invalid-output | BroadcastToShapeCast | needs=scalable ops=vector.broadcast | 'vector.shape_cast' op has different number of scalable dims at source N and result N
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<2xi32> = [2, 3]
// input %arg1: vector<[1]x2xi32> = [[1, 3], [-2, -4]]
// expected result 0 = [[2, 3], [-2, -4]]
// actual   result 0 = [[2, 3], [2, 3]]
// first difference at [1, 0]: expected -2, actual 2

func.func @f(%arg0: vector<2xi32>, %arg1: vector<[1]x2xi32>) -> vector<[1]x2xi32> {
  %0 = vector.insert %arg0, %arg1 [0] : vector<2xi32> into vector<[1]x2xi32>
  return %0 : vector<[1]x2xi32>
}
