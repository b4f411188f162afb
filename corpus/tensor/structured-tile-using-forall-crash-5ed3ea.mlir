// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_using_forall: SIGSEGV for tensor.pad
// KIND: crash
// BLAME: structured.tile_using_forall
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/layouts, seed 301, batch 24, case 20
// CAUSE: crash | structured.tile_using_forall | needs=nothing untested=unit-dim ops=tensor.pad | SIGSEGV
// CAUSE: assert | structured.tile_using_forall | needs=nothing untested=unit-dim ops=tensor.pad frame=libMLIR.so+8d2 | assertion 'expected that op has no uses' in RewriterBase::eraseOp
// CAUSE: crash | structured.tile_using_forall | needs=nothing untested=unit-dim ops=tensor.pad | SIGSEGV in OpTrait::impl::verifyIsIsolatedFromAbove
// FORMAT: 2
//
// SIGSEGV

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<2xf32> {
    %padded = tensor.pad %arg0 low[1] high[0] {
    ^bb0(%arg1: index):
      %cst = arith.constant 0.000000e+00 : f32
      tensor.yield %cst : f32
    } : tensor<1xf32> to tensor<2xf32>
    return %padded : tensor<2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %1 tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
