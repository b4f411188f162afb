// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ShapeCastBroadcastFolder: wrong result for vector.broadcast, vector.shape_cast
// KIND: miscompile
// BLAME: canonicalize: ShapeCastBroadcastFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#227574
// ORIGIN: vector/folding, seed 1, batch 20, case 230
// OUTPUT: 22.1.8 with assertions=75d9a056, 22.1.8=75d9a056
// CAUSE: miscompile | ShapeCastBroadcastFolder | needs=nothing untested=unit-dim ops=vector.broadcast,vector.shape_cast | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<2x1xindex> = [[3], [-1]]
// expected result 0 = [[3, 3, 3, 3, -1, -1, -1, -1, 3, 3, 3, 3], [-1, -1, -1, -1, 3, 3, 3, 3, -1, -1, -1, -1]]
// actual   result 0 = [[3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3], [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]]
// first difference at [0, 4]: expected -1, actual 3
// native execution: confirms the wrong value

func.func @f(%arg0: vector<2x1xindex>) -> vector<2x12xindex> {
  %0 = vector.broadcast %arg0 : vector<2x1xindex> to vector<3x2x4xindex>
  %1 = vector.shape_cast %0 : vector<3x2x4xindex> to vector<2x12xindex>
  return %1 : vector<2x12xindex>
}
