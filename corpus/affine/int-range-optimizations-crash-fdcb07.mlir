// RUN: mlir-opt %s --int-range-optimizations
//
// TITLE: int-range-optimizations: SIGABRT in dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments for affine.for
// KIND: crash
// BLAME: int-range-optimizations
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#183660
// ORIGIN: linalg/affine-loops, seed 1, batch 237, case 600
// CAUSE: crash | int-range-optimizations | needs=nothing ops=affine.for frame=dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments | SIGABRT in dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments
// CAUSE: crash | int-range-optimizations | needs=nothing ops=affine.for frame=dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments | SIGSEGV in dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments
// FORMAT: 2
//
// SIGABRT in dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments

#map = affine_map<()[s0] -> (s0 + 2, 6)>
func.func @f(%arg0: index) {
  affine.for %arg1 = -1 to min #map()[%arg0] step 2 {
  }
  return
}
