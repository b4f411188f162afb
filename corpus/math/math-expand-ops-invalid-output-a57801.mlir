// RUN: mlir-opt %s --math-expand-ops
//
// TITLE: math-expand-ops pattern for math.fpowi: invalid output
// KIND: invalid-output
// BLAME: math-expand-ops pattern for math.fpowi
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 1, batch 13, case 232
// CAUSE: invalid-output | math-expand-ops pattern for math.fpowi | needs=nothing ops=math.fpowi | 'arith.sitofp' op operand #N must be signless-fixed-width-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.sitofp' op operand #0 must be signless-fixed-width-integer-like, but got 'index'

func.func @f(%arg0: f32, %arg1: index) -> f32 {
  %0 = math.fpowi %arg0, %arg1 : f32, index
  return %0 : f32
}
