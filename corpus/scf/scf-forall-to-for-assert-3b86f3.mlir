// RUN: mlir-opt %s --scf-forall-to-for
//
// TITLE: scf-forall-to-for: assertion 'incorrect # of argument replacement values' in RewriterBase::inlineBlockBefore for scf.forall
// KIND: assert
// BLAME: scf-forall-to-for
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#108164
// ORIGIN: linalg/loops, seed 2, batch 92, case 426
// CAUSE: assert | scf-forall-to-for | needs=nothing ops=scf.forall frame=scf::forallToForLoop | assertion 'incorrect # of argument replacement values' in RewriterBase::inlineBlockBefore
// CAUSE: crash | scf-forall-to-for | needs=nothing ops=scf.forall | SIGSEGV in DiagnosticArgument::print
// FORMAT: 2
//
// assertion 'incorrect # of argument replacement values' in RewriterBase::inlineBlockBefore

func.func @f(%arg0: tensor<i32>) -> tensor<i32> {
  %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<i32>) {
    scf.forall.in_parallel {
    }
  }
  return %0 : tensor<i32>
}
