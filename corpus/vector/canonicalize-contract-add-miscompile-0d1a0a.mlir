// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: CanonicalizeContractAdd: wrong result for arith.addf, vector.contract (combining-kind)
// KIND: miscompile
// BLAME: canonicalize: CanonicalizeContractAdd
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: vector/folding, seed 11, batch 9, case 1
// OUTPUT: 22.1.8 with assertions=11be603a, 22.1.8=11be603a
// CAUSE: miscompile | CanonicalizeContractAdd | needs=combining-kind ops=vector.contract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<1x1x2xf32> = [[[1.0, 2.0]]]
// input %arg1: vector<1x1x1xf32> = [[[3.0]]]
// input %arg2: vector<1x2x1xf32> = [[[4.0], [5.0]]]
// expected result 0 = [[[4.0], [5.0]]]
// actual   result 0 = [[[3.0], [5.0]]]
// first difference at [0, 0, 0]: expected 4.0, actual 3.0
// native execution: the output does not lower to LLVM and run

#map = affine_map<(d0, d1, d2, d3) -> (d3, d2, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: vector<1x1x2xf32>, %arg1: vector<1x1x1xf32>, %arg2: vector<1x2x1xf32>) -> vector<1x2x1xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<1x2x1xf32>
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<minimumf>} %arg0, %arg1, %cst : vector<1x1x2xf32>, vector<1x1x1xf32> into vector<1x2x1xf32>
  %1 = arith.addf %0, %arg2 : vector<1x2x1xf32>
  return %1 : vector<1x2x1xf32>
}
