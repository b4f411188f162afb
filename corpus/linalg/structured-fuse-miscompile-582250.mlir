// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.fuse: wrong result for arith.addi, arith.muli, linalg.batch_reduce_matmul, linalg.fill
// KIND: miscompile
// BLAME: structured.fuse
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// UPSTREAM: llvm/llvm-project#58398
// ORIGIN: linalg/tiling, seed 11, batch 19, case 67
// OUTPUT: 22.1.8 with assertions=27b5b7ee, 22.1.8=27b5b7ee
// CAUSE: miscompile | structured.fuse | needs=nothing ops=linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<?x2x1xi32> = [[[2], [3]], [[1], [3]], [[-2], [-4]], [[-4], [-1]], [[4], [-4]]]
// input %arg1: tensor<?x1x1xi32> = [[[-2]], [[1]], [[-1]], [[4]], [[0]]]
// input %arg2: i32 = 1
// input %arg3: tensor<2x1xi32> = [[-2], [1]]
// expected result 0 = [[-16], [-2]]
// actual   result 0 = [[1], [1]]
// first difference at [0, 0]: expected -16, actual 1
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<?x2x1xi32>, %arg1: tensor<?x1x1xi32>, %arg2: i32, %arg3: tensor<2x1xi32>) -> tensor<2x1xi32> {
    %0 = linalg.fill ins(%arg2 : i32) outs(%arg3 : tensor<2x1xi32>) -> tensor<2x1xi32>
    %1 = linalg.batch_reduce_matmul ins(%arg0, %arg1 : tensor<?x2x1xi32>, tensor<?x1x1xi32>) outs(%0 : tensor<2x1xi32>) -> tensor<2x1xi32>
    return %1 : tensor<2x1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.batch_reduce_matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops:2 = transform.structured.fuse %0 tile_sizes [2, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.fuse: wrong result for arith.addi, linalg.fill, linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.fuse
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // UPSTREAM: llvm/llvm-project#58398
//| // ORIGIN: linalg/tiling, seed 1, batch 37, case 152
//| // OUTPUT: 22.1.8 with assertions=ccb87928, 22.1.8=ccb87928
//| // CAUSE: miscompile | structured.fuse | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2xi32> = [2, 3]
//| // input %arg1: i32 = 1
//| // input %arg2: tensor<i32> = 3
//| // expected result 0 = 6
//| // actual   result 0 = 4
//| // native execution: confirms the wrong value
//|
//| #map = affine_map<(d0) -> (d0)>
//| #map1 = affine_map<(d0) -> ()>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2xi32>, %arg1: i32, %arg2: tensor<i32>) -> tensor<i32> {
//|     %0 = linalg.fill ins(%arg1 : i32) outs(%arg2 : tensor<i32>) -> tensor<i32>
//|     %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<2xi32>) outs(%0 : tensor<i32>) {
//|     ^bb0(%in: i32, %out: i32):
//|       %2 = arith.addi %in, %out : i32
//|       linalg.yield %2 : i32
//|     } -> tensor<i32>
//|     return %1 : tensor<i32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.fuse: new undefined behaviour for linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.fuse
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/tiling, seed 301, batch 161, case 476
//| // OUTPUT: 22.1.8=1e6e2ff4
//| // CAUSE: miscompile | structured.fuse | needs=nothing ops=linalg.structured | undefined
//| // CAUSE: assert | structured.fuse | needs=nothing ops=linalg.structured frame=TileCheck::visitAffineBinaryOpExpr | assertion 'nonpositive multiplying coefficient' in TileCheck::visitAffineBinaryOpExpr
//| // FORMAT: 2
//| //
//| // new undefined behaviour: linalg.generic is out of bounds
//| // input %arg0: tensor<4x4xi32> = [[2, 3, 1, 3], [-2, -4, -4, -1], [4, -4, -2, 1], [-1, 4, 0, 1]]
//| // expected result 0 = [[-1, 4, 0, 1], [4, -4, -2, 1], [-2, -4, -4, -1], [2, 3, 1, 3]]
//|
//| #map = affine_map<(d0, d1) -> (d0, d1)>
//| #map1 = affine_map<(d0, d1) -> (-d0 + 3, d1)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<4x4xi32>) -> tensor<4x4xi32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<4x4xi32>) outs(%arg0 : tensor<4x4xi32>) {
//|     ^bb0(%in: i32, %out: i32):
//|       linalg.yield %in : i32
//|     } -> tensor<4x4xi32>
//|     return %0 : tensor<4x4xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %transformed, %loops = transform.structured.fuse %1 tile_sizes [3, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }
