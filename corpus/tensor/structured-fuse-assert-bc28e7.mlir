// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.fuse: assertion 'expected that op has no uses' in RewriterBase::eraseOp for tensor.pad
// KIND: assert
// BLAME: structured.fuse
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tiling, seed 1, batch 121, case 34
// CAUSE: assert | structured.fuse | needs=nothing ops=tensor.pad frame=libMLIR.so+8d2 | assertion 'expected that op has no uses' in RewriterBase::eraseOp
// CAUSE: crash | structured.fuse | needs=nothing ops=tensor.pad | SIGSEGV in OpTrait::impl::verifyIsIsolatedFromAbove
// CAUSE: crash | structured.fuse | needs=nothing ops=tensor.pad | SIGSEGV
// FORMAT: 2
//
// assertion 'expected that op has no uses' in RewriterBase::eraseOp

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4xi8>) -> tensor<5xi8> {
    %padded = tensor.pad %arg0 nofold low[1] high[0] {
    ^bb0(%arg1: index):
      %c0_i8 = arith.constant 0 : i8
      tensor.yield %c0_i8 : i8
    } : tensor<4xi8> to tensor<5xi8>
    return %padded : tensor<5xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %1 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
