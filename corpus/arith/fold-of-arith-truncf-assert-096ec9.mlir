// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of arith.truncf: unreachable code in APFloat.cpp: semantics don't support NaN! (nan, small-float)
// KIND: assert
// BLAME: canonicalize: fold of arith.truncf
// AFFECTS: 22.1.8 with assertions
// ORIGIN: arith/expansion, seed 21, batch 18, case 264
// CAUSE: assert | fold of arith.truncf | needs=nan,small-float untested=mixed-types ops=arith.truncf frame=libMLIR.so+6ff | unreachable code in APFloat.cpp: semantics don't support NaN!
// FORMAT: 2
//
// unreachable code in APFloat.cpp: semantics don't support NaN!

func.func @f() -> f4E2M1FN {
  %cst = arith.constant 0x7FC00000 : f32
  %0 = arith.truncf %cst : f32 to f4E2M1FN
  return %0 : f4E2M1FN
}
