// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.flatten_elementwise: assertion 'expected indexing map to be projected permutation' in AffineMap for linalg.generic
// KIND: assert
// BLAME: structured.flatten_elementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/restructuring, seed 42, batch 16, case 195
// CAUSE: assert | structured.flatten_elementwise | needs=nothing untested=computed-index ops=linalg.structured frame=AffineMap | assertion 'expected indexing map to be projected permutation' in AffineMap
// CAUSE: invalid-output | structured.flatten_elementwise | needs=nothing untested=computed-index ops=linalg.structured | 'linalg.generic' op expected operand #N rank N to match the result rank of indexing_map N
// FORMAT: 2
//
// assertion 'expected indexing map to be projected permutation' in AffineMap

#map = affine_map<(d0, d1) -> (d0, 0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x1xf32>, %arg1: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x1xf32>) outs(%arg1 : tensor<2x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
