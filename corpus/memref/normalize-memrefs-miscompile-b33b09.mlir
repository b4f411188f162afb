// RUN: mlir-opt %s --normalize-memrefs | mlir-difftest compare %s -
//
// TITLE: normalize-memrefs: wrong result for memref.dim
// KIND: miscompile
// BLAME: normalize-memrefs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/layouts, seed 1, batch 51, case 842
// OUTPUT: 22.1.8 with assertions=4cbf845a, 22.1.8=4cbf845a
// CAUSE: miscompile | normalize-memrefs | needs=nothing untested=layout ops=memref.dim | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<2xf32, affine_map<(d0) -> (d0 mod 3, d0 floordiv 3)>> = [-2.0, 4.0]
// expected result 0 = 2
// actual   result 0 = 3

#map = affine_map<(d0) -> (d0 mod 3, d0 floordiv 3)>
func.func @f(%arg0: memref<2xf32, #map>) -> index {
  %c0 = arith.constant 0 : index
  %dim = memref.dim %arg0, %c0 : memref<2xf32, #map>
  return %dim : index
}
