// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.flatten_elementwise: invalid output for linalg.generic (dynamic-size)
// KIND: invalid-output
// BLAME: structured.flatten_elementwise
// AFFECTS: 24.0.0git
// ORIGIN: linalg/restructuring, seed 301, batch 84, case 194
// CAUSE: invalid-output | structured.flatten_elementwise | needs=dynamic-size ops=linalg.structured | 'tensor.expand_shape' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.expand_shape' op incorrect number of dynamic sizes, has 2, expected 1

#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<?x?xi32>, %arg1: tensor<2x?xi32>) -> tensor<2x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x?xi32>) outs(%arg1 : tensor<2x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x?xi32>
    return %0 : tensor<2x?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
