// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: ContractionOpLowering: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for vector.contract
// KIND: assert
// BLAME: convert-vector-to-llvm: ContractionOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 61, case 571
// CAUSE: assert | ContractionOpLowering | needs=nothing untested=extreme-value,sparse-constant ops=vector.contract frame=libMLIR.so+3f4 | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | ContractionOpLowering | needs=nothing untested=extreme-value,sparse-constant ops=vector.contract frame=libMLIR.so.22.1+3a5 | SIGSEGV in FloatType::getFloatSemantics
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: vector<2xindex>) -> vector<2xindex> {
  %cst = arith.constant dense<1> : vector<4x2xindex>
  %cst_0 = arith.constant sparse<3, 9223372036854775807> : vector<4xindex>
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %arg0 : vector<4x2xindex>, vector<4xindex> into vector<2xindex>
  return %0 : vector<2xindex>
}
