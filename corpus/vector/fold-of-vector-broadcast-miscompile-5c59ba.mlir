// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of vector.broadcast: wrong result for vector.shape_cast (scalable)
// KIND: miscompile
// BLAME: canonicalize: fold of vector.broadcast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: vector/folding, seed 1, batch 119, case 1123
// OUTPUT: 22.1.8 with assertions=dbd2353e, 22.1.8=dbd2353e
// CAUSE: miscompile | fold of vector.broadcast | needs=scalable untested=unit-dim ops=vector.broadcast,vector.shape_cast | value
// CAUSE: invalid-output | BroadcastToShapeCast | needs=scalable untested=unit-dim ops=vector.broadcast | 'vector.shape_cast' op has different number of scalable dims at source N and result N
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]x1xi32> = [[4], [1]]
// expected result 0 = [[4, 1], [4, 1]]
// actual   result 0 = [[4, 4], [1, 1]]
// first difference at [0, 1]: expected 1, actual 4

func.func @f(%arg0: vector<[1]x1xi32>) -> vector<[1]x[1]xi32> {
  %0 = vector.shape_cast %arg0 : vector<[1]x1xi32> to vector<1x[1]xi32>
  %1 = vector.broadcast %0 : vector<1x[1]xi32> to vector<[1]x[1]xi32>
  return %1 : vector<[1]x[1]xi32>
}
