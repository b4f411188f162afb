// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: PushDownUnPackOpThroughGenericOp: wrong result for linalg.generic, linalg.unpack (computed-index)
// KIND: miscompile
// BLAME: apply_patterns.linalg.data_layout_propagation: PushDownUnPackOpThroughGenericOp
// AFFECTS: 24.0.0git
// UPSTREAM: llvm/llvm-project#214415
// ORIGIN: linalg/tensor-patterns, seed 7, batch 3, case 58
// CAUSE: miscompile | PushDownUnPackOpThroughGenericOp | needs=computed-index untested=unit-dim ops=linalg.structured,linalg.unpack | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<3x1x1xi32> = [[[2]], [[3]], [[1]]]
// input %arg1: tensor<1x1x3x1xi32> = [[[[3], [-2], [-4]]]]
// input %arg2: tensor<3x1x1xi32> = [[[-4]], [[-1]], [[4]]]
// input %arg3: tensor<3x1x1xi32> = [[[-4]], [[-2]], [[1]]]
// expected result 0 = [[[-4]], [[-4]], [[-1]]]
// actual   result 0 = [[[-4]], [[-4]], [[-4]]]
// first difference at [2, 0, 0]: expected -1, actual -4

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0 floordiv 2, d1, d2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<3x1x1xi32>, %arg1: tensor<1x1x3x1xi32>, %arg2: tensor<3x1x1xi32>, %arg3: tensor<3x1x1xi32>) -> tensor<3x1x1xi32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [1] into %arg3 : tensor<1x1x3x1xi32> -> tensor<3x1x1xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%unpack, %arg2 : tensor<3x1x1xi32>, tensor<3x1x1xi32>) outs(%arg0 : tensor<3x1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %in_0 : i32
    } -> tensor<3x1x1xi32>
    return %0 : tensor<3x1x1xi32>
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
//| // TITLE: PushDownUnPackOpThroughGenericOp: invalid output for linalg.generic, linalg.unpack, tensor.expand_shape (computed-index)
//| // KIND: invalid-output
//| // BLAME: apply_patterns.linalg.data_layout_propagation: PushDownUnPackOpThroughGenericOp
//| // AFFECTS: 24.0.0git
//| // ORIGIN: linalg/tensor-patterns, seed 11, batch 163, case 1186
//| // CAUSE: invalid-output | PushDownUnPackOpThroughGenericOp | needs=computed-index untested=unit-dim ops=linalg.structured,linalg.unpack,tensor.expand_shape | outer_dims_perm must be a permutation or empty
//| // FORMAT: 2
//| //
//| // outer_dims_perm must be a permutation or empty
//|
//| #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
//| #map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2 mod 2)>
//| #map2 = affine_map<(d0, d1, d2) -> (d1, 1)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x3x1x1xf32>, %arg1: tensor<2x3x2xi8>, %arg2: tensor<3x2xf32>, %arg3: tensor<2x3x1xf32>, %arg4: tensor<2x3xf32>) -> tensor<2x3x1xf32> {
//|     %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [1, 0] inner_tiles = [1, 1] into %arg4 : tensor<2x3x1x1xf32> -> tensor<2x3xf32>
//|     %expanded = tensor.expand_shape %unpack [[0], [1, 2]] output_shape [2, 3, 1] : tensor<2x3xf32> into tensor<2x3x1xf32>
//|     %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded, %arg1, %arg2 : tensor<2x3x1xf32>, tensor<2x3x2xi8>, tensor<3x2xf32>) outs(%arg3 : tensor<2x3x1xf32>) {
//|     ^bb0(%in: f32, %in_0: i8, %in_1: f32, %out: f32):
//|       linalg.yield %in_1 : f32
//|     } -> tensor<2x3x1xf32>
//|     return %0 : tensor<2x3x1xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.linalg.data_layout_propagation
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
