// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: tensor.make_loop_independent: assertion 'expected 'op' to have no uses' in RewriterBase::eraseOp for arith.addf, linalg.generic
// KIND: assert
// BLAME: tensor.make_loop_independent
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/padding, seed 1, batch 17, case 144
// CAUSE: assert | tensor.make_loop_independent | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured frame=transform::MakeLoopIndependentOp::applyToOne | assertion 'expected 'op' to have no uses' in RewriterBase::eraseOp
// CAUSE: crash | tensor.make_loop_independent | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | SIGSEGV in OpTrait::impl::verifyIsIsolatedFromAbove
// FORMAT: 2
//
// assertion 'expected 'op' to have no uses' in RewriterBase::eraseOp

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<2xf32>) outs(%arg1 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.addf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] interchange = [0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %padded, %pad, %copy = transform.structured.pad %tiled_linalg_op {copy_back_op = "none", nofold_flags = [1, 0], padding_dimensions = [0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %1 = transform.get_producer_of_operand %padded[0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.tensor.make_loop_independent %1 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
