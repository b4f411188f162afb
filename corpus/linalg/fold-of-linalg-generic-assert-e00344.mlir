// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of linalg.generic: assertion 'zero width values not allowed' in llvm::APInt::isMaxSignedValue for arith.index_cast, arith.maxsi, linalg.index (loop-index, rare-type)
// KIND: assert
// BLAME: canonicalize: fold of linalg.generic
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/linalg, seed 62, batch 181, case 94
// CAUSE: assert | fold of linalg.generic | needs=loop-index,rare-type ops=arith.index_cast,linalg.structured frame=libMLIR.so+179 | assertion 'zero width values not allowed' in llvm::APInt::isMaxSignedValue
// FORMAT: 2
//
// assertion 'zero width values not allowed' in llvm::APInt::isMaxSignedValue

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0)>
func.func @f(%arg0: tensor<1xi0>, %arg1: i0, %arg2: tensor<1xi0>) -> tensor<1xi0> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg2 : tensor<1xi0>) outs(%arg0 : tensor<1xi0>) {
  ^bb0(%in: i0, %out: i0):
    %1 = linalg.index 0 : index
    %2 = arith.index_cast %1 : index to i0
    %3 = arith.maxsi %arg1, %2 : i0
    linalg.yield %3 : i0
  } -> tensor<1xi0>
  return %0 : tensor<1xi0>
}
