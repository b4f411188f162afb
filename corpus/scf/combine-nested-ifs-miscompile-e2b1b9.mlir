// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: CombineNestedIfs: new poison for arith.cmpi, arith.shli, scf.if, vector.print (computed-condition)
// KIND: miscompile
// BLAME: canonicalize: CombineNestedIfs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/loops, seed 2, batch 212, case 298
// OUTPUT: 22.1.8 with assertions=93fc1ed9, 22.1.8=93fc1ed9
// CAUSE: miscompile | CombineNestedIfs | needs=computed-condition untested=boolean ops=arith.shli,scf.if | poison
// FORMAT: 2
//
// new undefined behaviour: scf.if depends on poison
// input %arg0: i32 = -1
// input %arg1: i32 = -2

func.func @f(%arg0: i32, %arg1: i32) {
  %c32_i32 = arith.constant 32 : i32
  %0 = arith.cmpi ult, %arg0, %c32_i32 : i32
  %1 = arith.shli %arg1, %arg0 : i32
  %2 = arith.cmpi uge, %1, %arg1 : i32
  scf.if %0 {
    scf.if %2 {
      vector.print %arg1 : i32
    }
  }
  return
}
