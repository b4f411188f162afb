// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ExtractToShapeCast: wrong result for vector.broadcast, vector.extract (scalable)
// KIND: miscompile
// BLAME: canonicalize: ExtractToShapeCast
// AFFECTS: 24.0.0git
// ORIGIN: vector/folding, seed 1, batch 22, case 2070
// CAUSE: miscompile | ExtractToShapeCast | needs=scalable ops=vector.broadcast,vector.extract | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]x1xi32> = [[2], [3]]
// expected result 0 = [[2, 2], [2, 2]]
// actual   result 0 = [[2, 2], [3, 3]]
// first difference at [1, 0]: expected 2, actual 3

func.func @f(%arg0: vector<[1]x1xi32>) -> vector<[1]x2xi32> {
  %0 = vector.extract %arg0[0] : vector<1xi32> from vector<[1]x1xi32>
  %1 = vector.broadcast %0 : vector<1xi32> to vector<[1]x2xi32>
  return %1 : vector<[1]x2xi32>
}
