// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: CanonicalizeContractAdd: wrong result for arith.addf, vector.contract
// KIND: miscompile
// BLAME: canonicalize: CanonicalizeContractAdd
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: vector/folding, seed 1, batch 63, case 1475
// OUTPUT: 22.1.8 with assertions=39c2005a, 22.1.8=39c2005a
// CAUSE: miscompile | CanonicalizeContractAdd | needs=nothing ops=arith.addf,vector.contract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<1x1xf32> = [[inf]]
// input %arg1: vector<1xf32> = [inf]
// expected result 0 = [nan]
// actual   result 0 = [inf]
// first difference at [0]: expected nan, actual inf
// native execution: confirms the wrong value

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: vector<1x1xf32>, %arg1: vector<1xf32>) -> vector<1xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<1xf32>
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg0, %cst, %cst : vector<1x1xf32>, vector<1xf32> into vector<1xf32>
  %1 = arith.addf %0, %arg1 : vector<1xf32>
  return %1 : vector<1xf32>
}
