// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.fuse: invalid output for linalg.transpose, tensor.concat
// KIND: invalid-output
// BLAME: structured.fuse
// AFFECTS: 24.0.0git
// ORIGIN: linalg/tiling, seed 1, batch 150, case 183
// CAUSE: invalid-output | structured.fuse | needs=nothing ops=linalg.structured,tensor.concat | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 0 is out-of-bounds: 0 >= 0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<0x2xi32>) -> tensor<2x2xi32> {
    %concat = tensor.concat dim(0) %arg2, %arg0 : (tensor<0x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
    %transposed = linalg.transpose ins(%concat : tensor<2x2xi32>) outs(%arg1 : tensor<2x2xi32>) permutation = [0, 1] 
    return %transposed : tensor<2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.transpose"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.fuse: invalid output for linalg.generic
//| // KIND: invalid-output
//| // BLAME: structured.fuse
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/tiling, seed 301, batch 161, case 838
//| // CAUSE: invalid-output | structured.fuse | needs=nothing ops=linalg.structured | 'linalg.generic' op inferred input/output operand #N has shape's dimension #N to be greater than or equal to N, but found N
//| // CAUSE: assert | structured.fuse | needs=nothing ops=linalg.structured frame=TileCheck::visitAffineBinaryOpExpr | assertion 'nonpositive multiplying coefficient' in TileCheck::visitAffineBinaryOpExpr
//| // FORMAT: 2
//| //
//| // 'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be greater than or equal to 2, but found 1
//|
//| #map = affine_map<(d0, d1) -> (d1, d0)>
//| #map1 = affine_map<(d0, d1) -> (-d0 + 1, d1)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x2xi32>, %arg1: i32, %arg2: tensor<2x2xi32>) -> tensor<2x2xi32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<2x2xi32>) outs(%arg0 : tensor<2x2xi32>) {
//|     ^bb0(%in: i32, %out: i32):
//|       linalg.yield %arg1 : i32
//|     } -> tensor<2x2xi32>
//|     return %0 : tensor<2x2xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %transformed, %loops = transform.structured.fuse %1 tile_sizes [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }
