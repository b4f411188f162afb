// RUN: mlir-opt %s --convert-scf-to-cf
//
// TITLE: ExecuteRegionLowering: invalid output for affine.parallel, scf.execute_region
// KIND: invalid-output
// BLAME: convert-scf-to-cf: ExecuteRegionLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/parallel-loops, seed 71, batch 229, case 1767
// CAUSE: invalid-output | ExecuteRegionLowering | needs=nothing ops=affine.parallel,scf.execute_region | 'affine.parallel' op expects region #N to have N or N blocks
// FORMAT: 2
//
// 'affine.parallel' op expects region #0 to have 0 or 1 blocks

func.func @f() {
  affine.parallel () = () to () {
    scf.execute_region {
      scf.yield
    }
  }
  return
}
