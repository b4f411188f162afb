// RUN: mlir-opt %s --math-sincos-fusion
//
// TITLE: SincosFusionPattern: assertion 'Expected other operation to have the same parent block.' in Operation::isBeforeInBlock for math.cos, math.sin, scf.if
// KIND: assert
// BLAME: math-sincos-fusion: SincosFusionPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#190064
// ORIGIN: arith/float-rewrites, seed 1, batch 52, case 449
// CAUSE: assert | SincosFusionPattern | needs=nothing untested=boolean ops=scf.if frame=libMLIR.so+9f5 | assertion 'Expected other operation to have the same parent block.' in Operation::isBeforeInBlock
// CAUSE: invalid-output | SincosFusionPattern | needs=nothing untested=boolean ops=scf.if | operand #N does not dominate this use
// FORMAT: 2
//
// assertion 'Expected other operation to have the same parent block.' in Operation::isBeforeInBlock

func.func @f(%arg0: i1, %arg1: f32) -> (f32, f32) {
  %0 = math.sin %arg1 : f32
  %1 = scf.if %arg0 -> (f32) {
    %2 = math.cos %arg1 : f32
    scf.yield %2 : f32
  } else {
    scf.yield %arg1 : f32
  }
  return %0, %1 : f32, f32
}
