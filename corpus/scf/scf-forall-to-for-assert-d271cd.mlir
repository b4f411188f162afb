// RUN: mlir-opt %s --scf-forall-to-for
//
// TITLE: scf-forall-to-for: assertion '!empty()' in llvm::SmallVectorTemplateCommon::back for scf.forall
// KIND: assert
// BLAME: scf-forall-to-for
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loops, seed 41, batch 265, case 937
// CAUSE: assert | scf-forall-to-for | needs=nothing ops=scf.forall | assertion '!empty()' in llvm::SmallVectorTemplateCommon::back
// CAUSE: crash | scf-forall-to-for | needs=nothing ops=scf.forall frame=scf::forallToForLoop | SIGSEGV in scf::forallToForLoop
// FORMAT: 2
//
// assertion '!empty()' in llvm::SmallVectorTemplateCommon::back

func.func @f() {
  scf.forall () in () {
  }
  return
}
