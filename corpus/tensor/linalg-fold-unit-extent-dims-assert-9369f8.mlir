// RUN: mlir-opt %s --linalg-fold-unit-extent-dims=use-rank-reducing-slices
//
// TITLE: DropPadUnitDims: assertion 'expected that op has no uses' in RewriterBase::eraseOp for tensor.pad (unit-dim)
// KIND: assert
// BLAME: linalg-fold-unit-extent-dims: DropPadUnitDims
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#203813
// ORIGIN: linalg/rewriting, seed 1, batch 269, case 561
// CAUSE: assert | DropPadUnitDims | needs=unit-dim ops=tensor.pad frame=libMLIR.so+54a | assertion 'expected that op has no uses' in RewriterBase::eraseOp
// CAUSE: crash | DropPadUnitDims | needs=unit-dim ops=tensor.pad frame=libMLIR.so.22.1+6e5 | SIGSEGV
// FORMAT: 2
//
// assertion 'expected that op has no uses' in RewriterBase::eraseOp

func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi8> {
  %padded = tensor.pad %arg0 low[0] high[0] {
  ^bb0(%arg1: index):
    %c0_i8 = arith.constant 0 : i8
    tensor.yield %c0_i8 : i8
  } : tensor<1xi8> to tensor<1xi8>
  return %padded : tensor<1xi8>
}
