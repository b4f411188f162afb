// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_reduction_using_forall: assertion 'nonpositive multiplying coefficient' in TileCheck::visitAffineBinaryOpExpr for arith.addi, linalg.generic (computed-index)
// KIND: assert
// BLAME: structured.tile_reduction_using_forall
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#113021
// ORIGIN: linalg/reductions, seed 1, batch 46, case 137
// OUTPUT: 22.1.8=53924e81
// CAUSE: assert | structured.tile_reduction_using_forall | needs=computed-index untested=rank-0 ops=linalg.reduction,linalg.structured frame=TileCheck::visitAffineBinaryOpExpr | assertion 'nonpositive multiplying coefficient' in TileCheck::visitAffineBinaryOpExpr
// CAUSE: miscompile | structured.tile_reduction_using_forall | needs=computed-index untested=rank-0 ops=linalg.reduction,linalg.structured | undefined
// FORMAT: 2
//
// assertion 'nonpositive multiplying coefficient' in TileCheck::visitAffineBinaryOpExpr

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 2)>
#map2 = affine_map<(d0) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<3xi32>, tensor<3xi32>) outs(%arg2 : tensor<i32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %in_0, %out : i32
      linalg.yield %1 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %1 by num_threads = [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
