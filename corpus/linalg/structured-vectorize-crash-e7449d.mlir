// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.vectorize: SIGFPE in vector::TransferReadOp::verify for linalg.generic (rare-type)
// KIND: crash
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 27, case 44
// CAUSE: crash | structured.vectorize | needs=rare-type ops=linalg.structured | SIGFPE in vector::TransferReadOp::verify
// CAUSE: crash | structured.vectorize | needs=rare-type ops=linalg.structured | SIGFPE
// FORMAT: 2
//
// SIGFPE in vector::TransferReadOp::verify

#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x3xi0>, %arg1: tensor<1x3xi0>) -> tensor<1x3xi0> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x3xi0>) outs(%arg1 : tensor<1x3xi0>) {
    ^bb0(%in: i0, %out: i0):
      linalg.yield %in : i0
    } -> tensor<1x3xi0>
    return %0 : tensor<1x3xi0>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [3, 5] : !transform.any_op
    transform.yield 
  }
}
