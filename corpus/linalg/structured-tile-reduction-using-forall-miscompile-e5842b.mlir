// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.tile_reduction_using_forall: wrong result for arith.minimumf, linalg.generic (small-float)
// KIND: miscompile
// BLAME: structured.tile_reduction_using_forall
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 62, batch 267, case 352
// OUTPUT: 22.1.8 with assertions=b0d5e45e, 22.1.8=b0d5e45e
// CAUSE: miscompile | structured.tile_reduction_using_forall | needs=small-float untested=rank-0 ops=arith.minimumf,linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2xf8E8M0FNU> = [1.0, 1.0]
// input %arg1: tensor<f8E8M0FNU> = 1.0
// expected result 0 = 1.0
// actual   result 0 = nan

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xf8E8M0FNU>, %arg1: tensor<f8E8M0FNU>) -> tensor<f8E8M0FNU> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<2xf8E8M0FNU>) outs(%arg1 : tensor<f8E8M0FNU>) {
    ^bb0(%in: f8E8M0FNU, %out: f8E8M0FNU):
      %1 = arith.minimumf %out, %in : f8E8M0FNU
      linalg.yield %1 : f8E8M0FNU
    } -> tensor<f8E8M0FNU>
    return %0 : tensor<f8E8M0FNU>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [1] tile_sizes = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
