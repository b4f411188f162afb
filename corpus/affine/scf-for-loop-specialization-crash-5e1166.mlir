// RUN: mlir-opt %s --scf-for-loop-specialization
//
// TITLE: scf-for-loop-specialization: operation destroyed but still has uses for affine.min, scf.for
// KIND: crash
// BLAME: scf-for-loop-specialization
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/loops, seed 1, batch 76, case 1074
// CAUSE: crash | scf-for-loop-specialization | needs=nothing ops=affine.min,scf.for frame=libMLIR.so+d81 | operation destroyed but still has uses
// CAUSE: crash | scf-for-loop-specialization | needs=nothing ops=affine.min,scf.for | SIGSEGV in DiagnosticArgument::print
// FORMAT: 2
//
// operation destroyed but still has uses

#map = affine_map<(d0) -> (2, d0)>
func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
  %0 = affine.min #map(%arg1)
  %1 = scf.for %arg4 = %arg0 to %0 step %arg3 iter_args(%arg5 = %0) -> (index) {
    scf.yield %arg2 : index
  }
  return %1 : index
}

// WITNESS: mlir-opt %s --scf-for-loop-specialization
//| //
//| // TITLE: scf-for-loop-specialization: invalid output for affine.min, scf.for
//| // KIND: invalid-output
//| // BLAME: scf-for-loop-specialization
//| // AFFECTS: 22.1.8, 22.1.8 with assertions
//| // ORIGIN: linalg/loops, seed 2, batch 7, case 275
//| // CAUSE: invalid-output | scf-for-loop-specialization | needs=nothing ops=affine.min,scf.for | operation's operand is unlinked
//| // CAUSE: crash | scf-for-loop-specialization | needs=nothing ops=affine.min,scf.for frame=libMLIR.so+d81 | operation destroyed but still has uses
//| // FORMAT: 2
//| //
//| // operation's operand is unlinked
//|
//| #map = affine_map<() -> (0, 0)>
//| func.func @f(%arg0: index, %arg1: index, %arg2: index) -> index {
//|   %0 = affine.min #map()
//|   %1:2 = scf.for %arg3 = %arg2 to %0 step %arg0 iter_args(%arg4 = %arg0, %arg5 = %arg1) -> (index, index) {
//|     scf.yield %arg3, %arg5 : index, index
//|   }
//|   return %1#0 : index
//| }
