// RUN: mlir-opt %s --scf-parallel-loop-specialization
//
// TITLE: scf-parallel-loop-specialization: operation destroyed but still has uses for affine.min, scf.parallel
// KIND: crash
// BLAME: scf-parallel-loop-specialization
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#205231
// ORIGIN: linalg/loops, seed 1, batch 174, case 93
// CAUSE: crash | scf-parallel-loop-specialization | needs=nothing ops=affine.min,scf.parallel frame=libMLIR.so+ce7 | operation destroyed but still has uses
// CAUSE: crash | scf-parallel-loop-specialization | needs=nothing ops=affine.min,scf.parallel | SIGSEGV in DiagnosticArgument::print
// FORMAT: 2
//
// operation destroyed but still has uses

#map = affine_map<()[s0, s1] -> (0, 7)>
func.func @f(%arg0: index, %arg1: i32, %arg2: i32, %arg3: index, %arg4: index) -> i32 {
  %0 = affine.min #map()[%arg0, %arg0]
  %1 = scf.parallel (%arg5) = (%arg3) to (%0) step (%arg4) init (%arg1) -> i32 {
    scf.reduce(%arg2 : i32) {
    ^bb0(%arg6: i32, %arg7: i32):
      scf.reduce.return %arg7 : i32
    }
  }
  return %1 : i32
}
