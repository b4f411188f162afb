// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: structured.tile_using_for: new undefined behaviour for linalg.generic
// KIND: miscompile
// BLAME: structured.tile_using_for
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#111830
// ORIGIN: linalg/tiling, seed 301, batch 21, case 1
// OUTPUT: 22.1.8=2f15a427
// CAUSE: miscompile | structured.tile_using_for | needs=nothing ops=linalg.structured | undefined
// CAUSE: assert | structured.tile_using_for | needs=nothing ops=linalg.structured frame=TileCheck::visitAffineBinaryOpExpr | assertion 'nonpositive multiplying coefficient' in TileCheck::visitAffineBinaryOpExpr
// FORMAT: 2
//
// new undefined behaviour: linalg.generic is out of bounds
// input %arg0: tensor<2xf32> = [-2.0, 4.0]
// input %arg1: tensor<2xf32> = [2.0, 0.0]
// expected result 0 = [0.0, 2.0]

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg1 : tensor<2xf32>) outs(%arg0 : tensor<2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.tile_using_for: new undefined behaviour for linalg.generic (computed-index)
//| // KIND: miscompile
//| // BLAME: structured.tile_using_for
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
//| // UPSTREAM: llvm/llvm-project#111830
//| // ORIGIN: linalg/tiling, seed 1, batch 96, case 202
//| // OUTPUT: 22.1.8 with assertions=50efd1ef, 22.1.8=50efd1ef
//| // CAUSE: miscompile | structured.tile_using_for | needs=computed-index ops=linalg.structured,scalar-operand | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: linalg.generic indexes an operand out of bounds
//| // input %arg0: tensor<2xi32> = [2, 3]
//| // input %arg1: i32 = 1
//| // input %arg2: tensor<3xi32> = [3, -2, -4]
//| // expected result 0 = [1, 1, 1]
//|
//| #map = affine_map<(d0) -> (d0 mod 2)>
//| #map1 = affine_map<(d0) -> ()>
//| #map2 = affine_map<(d0) -> (d0)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2xi32>, %arg1: i32, %arg2: tensor<3xi32>) -> tensor<3xi32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<2xi32>, i32) outs(%arg2 : tensor<3xi32>) {
//|     ^bb0(%in: i32, %in_0: i32, %out: i32):
//|       linalg.yield %in_0 : i32
//|     } -> tensor<3xi32>
//|     return %0 : tensor<3xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %tiled_linalg_op, %loops = transform.structured.tile_using_for %1 tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.tile_using_forall: new undefined behaviour for linalg.generic (computed-index)
//| // KIND: miscompile
//| // BLAME: structured.tile_using_forall
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/tiling, seed 301, batch 161, case 385
//| // OUTPUT: 22.1.8=175b7767
//| // CAUSE: miscompile | structured.tile_using_forall | needs=computed-index ops=linalg.structured | undefined
//| // CAUSE: assert | structured.tile_using_forall | needs=computed-index ops=linalg.structured frame=TileCheck::visitAffineBinaryOpExpr | assertion 'nonpositive multiplying coefficient' in TileCheck::visitAffineBinaryOpExpr
//| // FORMAT: 2
//| //
//| // new undefined behaviour: linalg.generic is out of bounds
//| // input %arg0: tensor<2x3xi32> = [[2, 3, 1], [3, -2, -4]]
//| // input %arg1: tensor<3x2xi32> = [[-4, -1], [4, -4], [-2, 1]]
//| // expected result 0 = [[1, -4], [3, -2], [2, 3]]
//|
//| #map = affine_map<(d0, d1) -> (d1, -d0 + 2)>
//| #map1 = affine_map<(d0, d1) -> (d0, d1)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<3x2xi32>) -> tensor<3x2xi32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xi32>) outs(%arg1 : tensor<3x2xi32>) {
//|     ^bb0(%in: i32, %out: i32):
//|       linalg.yield %in : i32
//|     } -> tensor<3x2xi32>
//|     return %0 : tensor<3x2xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.fuse: new undefined behaviour for arith.addi, linalg.generic (computed-index)
//| // KIND: miscompile
//| // BLAME: structured.fuse
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/tiling, seed 301, batch 161, case 858
//| // OUTPUT: 22.1.8=96d416af
//| // CAUSE: miscompile | structured.fuse | needs=computed-index ops=linalg.reduction,linalg.structured | undefined
//| // CAUSE: assert | structured.fuse | needs=computed-index ops=linalg.reduction,linalg.structured frame=TileCheck::visitAffineBinaryOpExpr | assertion 'nonpositive multiplying coefficient' in TileCheck::visitAffineBinaryOpExpr
//| // FORMAT: 2
//| //
//| // new undefined behaviour: linalg.generic is out of bounds
//| // input %arg0: tensor<2x2xi8> = [[-3, 0], [-1, 0]]
//| // input %arg1: tensor<2xi8> = [4, -4]
//| // expected result 0 = [1, -5]
//|
//| #map = affine_map<(d0, d1) -> (d1, d0)>
//| #map1 = affine_map<(d0, d1) -> (-d0 + 1, d1)>
//| #map2 = affine_map<(d0, d1) -> (d1)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<2xi8>) -> tensor<2xi8> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"]} ins(%arg0, %arg0 : tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg1 : tensor<2xi8>) {
//|     ^bb0(%in: i8, %in_0: i8, %out: i8):
//|       %1 = arith.addi %in, %out : i8
//|       linalg.yield %1 : i8
//|     } -> tensor<2xi8>
//|     return %0 : tensor<2xi8>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %transformed, %loops:2 = transform.structured.fuse %0 tile_sizes [3, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.split: new undefined behaviour for arith.addf, linalg.generic (computed-index)
//| // KIND: miscompile
//| // BLAME: structured.split
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/tiling, seed 301, batch 85, case 9
//| // OUTPUT: 22.1.8 with assertions=2b4f79b4, 22.1.8=2b4f79b4
//| // CAUSE: miscompile | structured.split | needs=computed-index ops=linalg.reduction,linalg.structured | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: linalg.generic is out of bounds
//| // input %arg0: tensor<2xf32> = [-2.0, 4.0]
//| // input %arg1: tensor<2xf32> = [2.0, 0.0]
//| // input %arg2: tensor<2x3xf32> = [[-2.0, -2.0, 0.0], [0.0, 1.0, 4.0]]
//| // expected result 0 = [-2.0, 5.0]
//|
//| #map = affine_map<(d0, d1) -> (d0, d1)>
//| #map1 = affine_map<(d0, d1) -> (d1 mod 2)>
//| #map2 = affine_map<(d0, d1) -> (d0)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x3xf32>) -> tensor<2xf32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg2, %arg0 : tensor<2x3xf32>, tensor<2xf32>) outs(%arg1 : tensor<2xf32>) {
//|     ^bb0(%in: f32, %in_0: f32, %out: f32):
//|       %1 = arith.addf %out, %in : f32
//|       linalg.yield %1 : f32
//|     } -> tensor<2xf32>
//|     return %0 : tensor<2xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.split %0 after 1  {dimension = 0 : i64} : !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.tile_reduction_using_for: new undefined behaviour for arith.addf, linalg.generic (computed-index)
//| // KIND: miscompile
//| // BLAME: structured.tile_reduction_using_for
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/reductions, seed 42, batch 34, case 155
//| // OUTPUT: 22.1.8 with assertions=82a7a8de, 22.1.8=82a7a8de
//| // CAUSE: miscompile | structured.tile_reduction_using_for | needs=computed-index untested=rank-0 ops=linalg.reduction,linalg.several-results,linalg.structured | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: linalg.generic is out of bounds
//| // input %arg0: tensor<f32> = -2.0
//| // input %arg1: tensor<3xf32> = [4.0, 2.0, 0.0]
//| // input %arg2: tensor<f32> = -2.0
//| // input %arg3: tensor<2xf32> = [-2.0, 0.0]
//| // expected result 0 = 4.0
//|
//| #map = affine_map<(d0) -> (d0)>
//| #map1 = affine_map<(d0) -> (d0 mod 2)>
//| #map2 = affine_map<(d0) -> ()>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<f32>, %arg1: tensor<3xf32>, %arg2: tensor<f32>, %arg3: tensor<2xf32>) -> tensor<f32> {
//|     %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["reduction"]} ins(%arg1, %arg3 : tensor<3xf32>, tensor<2xf32>) outs(%arg0, %arg2 : tensor<f32>, tensor<f32>) {
//|     ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f32):
//|       %1 = arith.addf %in, %out : f32
//|       %2 = arith.addf %out_1, %in : f32
//|       linalg.yield %1, %2 : f32, f32
//|     } -> (tensor<f32>, tensor<f32>)
//|     return %0#0 : tensor<f32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %fill_op:3, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }
