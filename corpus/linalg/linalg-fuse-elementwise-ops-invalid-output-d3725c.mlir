// RUN: mlir-opt %s --linalg-fuse-elementwise-ops
//
// TITLE: SplitElementwiseOpWithConcatInputs: invalid output for linalg.generic, tensor.concat
// KIND: invalid-output
// BLAME: linalg-fuse-elementwise-ops: SplitElementwiseOpWithConcatInputs
// AFFECTS: 24.0.0git
// ORIGIN: linalg/rewriting, seed 1, batch 71, case 361
// CAUSE: invalid-output | SplitElementwiseOpWithConcatInputs | needs=nothing ops=linalg.structured,tensor.concat | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 1 is out-of-bounds: 1 >= 1

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<0xf32>, %arg2: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %concat = tensor.concat dim(0) %arg0, %arg1 : (tensor<1xf32>, tensor<0xf32>) -> tensor<1xf32>
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%concat : tensor<1xf32>) outs(%arg2 : tensor<1x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
