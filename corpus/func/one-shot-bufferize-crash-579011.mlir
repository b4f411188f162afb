// RUN: mlir-opt %s '--one-shot-bufferize=bufferize-function-boundaries copy-before-write'
//
// TITLE: one-shot-bufferize: SIGSEGV in bufferization::AnalysisState::isInPlace for func.call
// KIND: crash
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/bufferization, seed 1, batch 1, case 215
// CAUSE: crash | one-shot-bufferize | needs=nothing ops=func.call frame=bufferization::AnalysisState::isInPlace | SIGSEGV in bufferization::AnalysisState::isInPlace
// CAUSE: crash | one-shot-bufferize | needs=nothing ops=func.call | SIGSEGV in bufferization::AnalysisState::isInPlace
// FORMAT: 2
//
// SIGSEGV in bufferization::AnalysisState::isInPlace

func.func private @g0(%arg0: tensor<i32>) -> tensor<i32> {
  return %arg0 : tensor<i32>
}
func.func @f(%arg0: tensor<i32>) {
  %0 = call @g0(%arg0) : (tensor<i32>) -> tensor<i32>
  return
}
