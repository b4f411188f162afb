// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pack: invalid output for linalg.generic (signedness)
// KIND: invalid-output
// BLAME: structured.pack
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 81, batch 136, case 368
// CAUSE: invalid-output | structured.pack | needs=signedness untested=rank-0 ops=linalg.reduction,linalg.structured | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: ui8, %arg1: tensor<1xui8>, %arg2: tensor<ui8>) -> tensor<ui8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg1 : tensor<1xui8>) outs(%arg2 : tensor<ui8>) {
    ^bb0(%in: ui8, %out: ui8):
      linalg.yield %arg0 : ui8
    } -> tensor<ui8>
    return %0 : tensor<ui8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack %0 packed_sizes = [3] : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
