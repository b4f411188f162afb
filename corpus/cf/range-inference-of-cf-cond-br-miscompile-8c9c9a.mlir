// RUN: mlir-opt %s --int-range-optimizations | mlir-difftest compare %s -
//
// TITLE: MaterializeKnownConstantValues: wrong result for arith.cmpi, cf.br, cf.cond_br (computed-condition)
// KIND: miscompile
// BLAME: int-range-optimizations: MaterializeKnownConstantValues
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/loops, seed 3, batch 482, case 641
// OUTPUT: 22.1.8 with assertions=3fbbe3ee, 22.1.8=3fbbe3ee
// CAUSE: miscompile | MaterializeKnownConstantValues | needs=computed-condition untested=boolean ops=cf.branch | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 4
// input %arg1: i32 = 1
// input %arg2: i32 = -3
// input %arg3: i1 = 1
// expected result 0 = 4
// actual   result 0 = 1
// native execution: confirms the wrong value

func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i1) -> i32 {
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.cmpi slt, %c1_i32, %c1_i32 : i32
  cf.cond_br %0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  cf.br ^bb3(%arg1, %arg2 : i32, i32)
^bb2:  // pred: ^bb0
  cf.br ^bb3(%c1_i32, %arg2 : i32, i32)
^bb3(%1: i32, %2: i32):  // 2 preds: ^bb1, ^bb2
  cf.cond_br %arg3, ^bb4, ^bb5
^bb4:  // pred: ^bb3
  cf.br ^bb6(%arg0 : i32)
^bb5:  // pred: ^bb3
  cf.br ^bb6(%arg1 : i32)
^bb6(%3: i32):  // 2 preds: ^bb4, ^bb5
  return %3 : i32
}
