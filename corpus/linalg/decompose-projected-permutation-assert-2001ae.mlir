// RUN: mlir-opt %s --linalg-specialize-generic-ops
//
// TITLE: DecomposeProjectedPermutation: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for linalg.generic
// KIND: assert
// BLAME: linalg-specialize-generic-ops: DecomposeProjectedPermutation
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#122094
// ORIGIN: linalg/morphing, seed 1, batch 26, case 36
// CAUSE: assert | DecomposeProjectedPermutation | needs=nothing ops=linalg.structured,scalar-operand | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | DecomposeProjectedPermutation | needs=nothing ops=linalg.structured,scalar-operand | SIGSEGV
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<2xf32>, %arg1: f32, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<2xf32>, f32) outs(%arg2 : tensor<2xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
