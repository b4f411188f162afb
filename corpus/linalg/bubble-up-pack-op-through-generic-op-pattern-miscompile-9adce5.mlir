// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: BubbleUpPackOpThroughGenericOpPattern: wrong result for linalg.generic, linalg.pack (computed-index)
// KIND: miscompile
// BLAME: apply_patterns.linalg.data_layout_propagation: BubbleUpPackOpThroughGenericOpPattern
// AFFECTS: 24.0.0git
// UPSTREAM: llvm/llvm-project#214415
// ORIGIN: linalg/tensor-patterns, seed 3, batch 82, case 476
// CAUSE: miscompile | BubbleUpPackOpThroughGenericOpPattern | needs=computed-index untested=unit-dim ops=linalg.pack,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<5x3xi32> = [[2, 3, 1], [3, -2, -4], [-4, -1, 4], [-4, -2, 1], [-1, 4, 0]]
// input %arg1: tensor<1x5x3xi32> = [[[1, -2, 1], [-3, 0, -1], [0, 2, -3], [2, -2, -4], [4, 0, -1]]]
// input %arg2: tensor<5x3xi32> = [[-4, 0, -1], [-4, -3, 4], [4, -2, 2], [0, 3, 3], [2, -2, 3]]
// expected result 0 = [[[-1, 4, 0], [-4, -2, 1], [-4, -1, 4], [3, -2, -4], [2, 3, 1]]]
// actual   result 0 = [[[-1, 4, 0], [-1, 4, 0], [-1, 4, 0], [-1, 4, 0], [-1, 4, 0]]]
// first difference at [0, 1, 0]: expected -4, actual -1

#map = affine_map<(d0, d1) -> (-d0 + 4, d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<5x3xi32>, %arg1: tensor<1x5x3xi32>, %arg2: tensor<5x3xi32>) -> tensor<1x5x3xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<5x3xi32>) outs(%arg2 : tensor<5x3xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<5x3xi32>
    %pack = linalg.pack %0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [3] into %arg1 : tensor<5x3xi32> -> tensor<1x5x3xi32>
    return %pack : tensor<1x5x3xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.data_layout_propagation
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: BubbleUpPackOpThroughGenericOpPattern: SIGSEGV for linalg.generic, linalg.pack (computed-index)
//| // KIND: crash
//| // BLAME: apply_patterns.linalg.data_layout_propagation: BubbleUpPackOpThroughGenericOpPattern
//| // AFFECTS: 24.0.0git
//| // ORIGIN: linalg/tensor-patterns, seed 11, batch 196, case 1061
//| // CAUSE: crash | BubbleUpPackOpThroughGenericOpPattern | needs=computed-index ops=linalg.pack,linalg.structured | SIGSEGV
//| // FORMAT: 2
//| //
//| // SIGSEGV
//|
//| #map = affine_map<(d0, d1) -> (d0, d1)>
//| #map1 = affine_map<(d0, d1) -> (d1, d0, 0)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x6xf32>, %arg1: tensor<6x2x1xf32>, %arg2: tensor<2x6xf32>, %arg3: tensor<2x3x2xf32>) -> tensor<2x3x2xf32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x6xf32>, tensor<6x2x1xf32>) outs(%arg2 : tensor<2x6xf32>) {
//|     ^bb0(%in: f32, %in_0: f32, %out: f32):
//|       linalg.yield %in : f32
//|     } -> tensor<2x6xf32>
//|     %pack = linalg.pack %0 outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [2] into %arg3 : tensor<2x6xf32> -> tensor<2x3x2xf32>
//|     return %pack : tensor<2x3x2xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.linalg.data_layout_propagation
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
