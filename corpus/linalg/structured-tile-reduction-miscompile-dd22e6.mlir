// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.tile_reduction_using_for: wrong result for arith.addf, arith.index_cast, arith.sitofp, linalg.generic (loop-index)
// KIND: miscompile
// BLAME: structured.tile_reduction_using_for
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#188261
// ORIGIN: linalg/reductions, seed 1, batch 46, case 198
// OUTPUT: 22.1.8 with assertions=412684eb, 22.1.8=412684eb
// CAUSE: miscompile | structured.tile_reduction_using_for | needs=loop-index untested=mixed-types,rank-0 ops=arith.sitofp,linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
// input %arg1: tensor<f32> = -2.0
// expected result 0 = 0.0
// actual   result 0 = -2.0

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "reduction"]} ins(%arg0 : tensor<2x2xf32>) outs(%arg1 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.sitofp %2 : i32 to f32
      %4 = arith.addf %out, %3 : f32
      linalg.yield %4 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.tile_reduction_using_forall: wrong result for arith.addi, arith.index_cast, linalg.generic, linalg.index (loop-index)
//| // KIND: miscompile
//| // BLAME: structured.tile_reduction_using_forall
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/reductions, seed 12, batch 10, case 80
//| // OUTPUT: 22.1.8 with assertions=6c884944, 22.1.8=6c884944
//| // CAUSE: miscompile | structured.tile_reduction_using_forall | needs=loop-index untested=rank-0 ops=arith.index_cast,linalg.reduction,linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2xi32> = [2, 3]
//| // input %arg1: tensor<i32> = 1
//| // expected result 0 = 2
//| // actual   result 0 = 1
//| // native execution: confirms the wrong value
//|
//| #map = affine_map<(d0) -> (d0)>
//| #map1 = affine_map<(d0) -> ()>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<i32>) -> tensor<i32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<2xi32>) outs(%arg1 : tensor<i32>) {
//|     ^bb0(%in: i32, %out: i32):
//|       %1 = linalg.index 0 : index
//|       %2 = arith.index_cast %1 : index to i32
//|       %3 = arith.addi %out, %2 : i32
//|       linalg.yield %3 : i32
//|     } -> tensor<i32>
//|     return %0 : tensor<i32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [2] tile_sizes = [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }
