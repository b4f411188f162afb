// RUN: mlir-opt %s --remove-dead-values
//
// TITLE: remove-dead-values: invalid output for func.call
// KIND: invalid-output
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#82788
// ORIGIN: linalg/calling, seed 2, batch 12, case 297
// CAUSE: invalid-output | remove-dead-values | needs=nothing ops=func.call | null operand found
// FORMAT: 2
//
// null operand found

func.func @g0(%arg0: i32, %arg1: f32) -> (f32, f32) {
  %cst = arith.constant 1.000000e+00 : f32
  return %arg1, %cst : f32, f32
}
func.func @f(%arg0: f32) -> f32 {
  %c1_i32 = arith.constant 1 : i32
  %0:2 = call @g0(%c1_i32, %arg0) : (i32, f32) -> (f32, f32)
  return %0#0 : f32
}
