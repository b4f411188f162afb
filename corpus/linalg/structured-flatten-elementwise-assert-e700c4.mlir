// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.flatten_elementwise: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for linalg.generic (computed-index)
// KIND: assert
// BLAME: structured.flatten_elementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#207005
// ORIGIN: linalg/restructuring, seed 1, batch 73, case 213
// CAUSE: assert | structured.flatten_elementwise | needs=computed-index ops=linalg.structured frame=linalg::collapseOpIterationDims | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: invalid-output | structured.flatten_elementwise | needs=computed-index ops=linalg.structured | 'linalg.generic' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<1xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<1xf32>) outs(%arg2 : tensor<2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
