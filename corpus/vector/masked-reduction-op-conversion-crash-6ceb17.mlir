// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: MaskedReductionOpConversion: SIGSEGV in ConversionPattern::dispatchTo1To1 for vector.contract, vector.mask (mask, rare-type)
// KIND: crash
// BLAME: convert-vector-to-llvm: MaskedReductionOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/lowering, seed 62, batch 89, case 35
// CAUSE: crash | MaskedReductionOpConversion | needs=mask,rare-type untested=boolean,unit-dim ops=vector.contract frame=libMLIR.so+05d | SIGSEGV in ConversionPattern::dispatchTo1To1
// CAUSE: crash | MaskedReductionOpConversion | needs=mask,rare-type untested=boolean,unit-dim ops=vector.contract frame=libMLIR.so.22.1+f76 | SIGSEGV in ConversionPattern::dispatchTo1To1
// FORMAT: 2
//
// SIGSEGV in ConversionPattern::dispatchTo1To1

#map = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: vector<2x1xtf32>, %arg1: vector<2x2xtf32>, %arg2: vector<2x2x1xi1>, %arg3: vector<1x2x2xtf32>) -> vector<2x2xtf32> {
  %0 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg3, %arg0, %arg1 : vector<1x2x2xtf32>, vector<2x1xtf32> into vector<2x2xtf32> } : vector<2x2x1xi1> -> vector<2x2xtf32>
  return %0 : vector<2x2xtf32>
}
