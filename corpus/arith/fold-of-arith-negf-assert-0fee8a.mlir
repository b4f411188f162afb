// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of arith.negf: unreachable code in APFloat.cpp: This floating point format does not support signed values (small-float)
// KIND: assert
// BLAME: canonicalize: fold of arith.negf
// AFFECTS: 22.1.8 with assertions
// ORIGIN: arith/math-expansion, seed 11, batch 18, case 270
// CAUSE: assert | fold of arith.negf | needs=small-float ops=arith.negf frame=libMLIR.so+7d7 | unreachable code in APFloat.cpp: This floating point format does not support signed values
// FORMAT: 2
//
// unreachable code in APFloat.cpp: This floating point format does not support signed values

func.func @f() -> f8E8M0FNU {
  %cst = arith.constant 1.000000e+00 : f8E8M0FNU
  %0 = arith.negf %cst : f8E8M0FNU
  return %0 : f8E8M0FNU
}

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of arith.divf: unreachable code in APFloat.cpp: semantics don't support inf! (small-float)
//| // KIND: assert
//| // BLAME: canonicalize: fold of arith.divf
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: arith/float-rewrites, seed 1, batch 22, case 145
//| // CAUSE: assert | fold of arith.divf | needs=small-float ops=arith.divf frame=libMLIR.so+6ff | unreachable code in APFloat.cpp: semantics don't support inf!
//| // FORMAT: 2
//| //
//| // unreachable code in APFloat.cpp: semantics don't support inf!
//|
//| func.func @f() -> f4E2M1FN {
//|   %cst = arith.constant 1.000000e+00 : f4E2M1FN
//|   %cst_0 = arith.constant 0.000000e+00 : f4E2M1FN
//|   %0 = arith.divf %cst, %cst_0 : f4E2M1FN
//|   return %0 : f4E2M1FN
//| }
