// RUN: mlir-opt %s --linalg-specialize-generic-ops | mlir-difftest compare %s -
//
// TITLE: LinalgSpecializationPattern: wrong result for arith.addf, arith.mulf, arith.sitofp, arith.uitofp (negative-value)
// KIND: miscompile
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#174517
// ORIGIN: linalg/morphing, seed 1, batch 125, case 53
// OUTPUT: 22.1.8 with assertions=b51fcf4e, 22.1.8=b51fcf4e
// CAUSE: miscompile | LinalgSpecializationPattern | needs=negative-value untested=mixed-types ops=arith.sitofp,arith.uitofp,linalg.reduction,linalg.structured | value
// CAUSE: miscompile | LinalgSpecializationPattern | needs=nothing untested=mixed-types ops=arith.sitofp,arith.uitofp,linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1x2xi8> = [[-3, 0]]
// input %arg1: tensor<2x2xi8> = [[-1, 0], [4, -4]]
// input %arg2: tensor<1x2xf32> = [[0.0, 0.0]]
// expected result 0 = [[-765.0, 0.0]]
// actual   result 0 = [[3.0, 0.0]]
// first difference at [0, 0]: expected -765.0, actual 3.0
// native execution: confirms the wrong value

#map = affine_map<(d0, d1, d2) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
func.func @f(%arg0: tensor<1x2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<1x2xf32>) {
  ^bb0(%in: i8, %in_0: i8, %out: f32):
    %1 = arith.sitofp %in : i8 to f32
    %2 = arith.uitofp %in_0 : i8 to f32
    %3 = arith.mulf %2, %1 : f32
    %4 = arith.addf %out, %3 : f32
    linalg.yield %4 : f32
  } -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}
