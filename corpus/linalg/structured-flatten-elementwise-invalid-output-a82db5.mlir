// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.flatten_elementwise: invalid output for linalg.generic (permutation)
// KIND: invalid-output
// BLAME: structured.flatten_elementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/restructuring, seed 12, batch 6, case 217
// CAUSE: invalid-output | structured.flatten_elementwise | needs=permutation ops=linalg.structured | 'linalg.generic' op expected operand #N rank N to match the result rank of indexing_map N
// CAUSE: invalid-output | structured.flatten_elementwise | needs=permutation ops=linalg.structured | 'tensor.collapse_shape' op number of elements must be preserved: N != N
// FORMAT: 2
//
// 'linalg.generic' op expected operand #1 rank (0) to match the result rank of indexing_map (1)

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2x2xi8>) -> tensor<2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
