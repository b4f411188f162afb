// RUN: mlir-opt %s --int-range-optimizations | mlir-difftest compare %s -
//
// TITLE: MaterializeKnownConstantValues: wrong result for cf.br, cf.cond_br, scf.execute_region
// KIND: miscompile
// BLAME: int-range-optimizations: MaterializeKnownConstantValues
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/branching, seed 7, batch 187, case 28
// OUTPUT: 22.1.8 with assertions=d62ab94a, 22.1.8=d62ab94a
// CAUSE: miscompile | MaterializeKnownConstantValues | needs=nothing untested=boolean ops=cf.branch,scf.execute_region | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i1 = 1
// input %arg1: i32 = 3
// input %arg2: i32 = 1
// expected result 0 = 1
// actual   result 0 = 0
// native execution: confirms the wrong value

func.func @f(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0:2 = scf.execute_region -> (i32, i32) {
    cf.cond_br %arg0, ^bb1(%c0_i32 : i32), ^bb2(%c0_i32 : i32)
  ^bb1(%1: i32):  // pred: ^bb0
    cf.br ^bb3(%1, %arg2 : i32, i32)
  ^bb2(%2: i32):  // pred: ^bb0
    cf.br ^bb3(%2, %arg1 : i32, i32)
  ^bb3(%3: i32, %4: i32):  // 2 preds: ^bb1, ^bb2
    scf.yield %3, %4 : i32, i32
  }
  return %0#1 : i32
}

// WITNESS: mlir-opt %s --int-range-optimizations | mlir-difftest compare %s -
//| //
//| // TITLE: MaterializeKnownConstantValues: wrong result for cf.br, cf.cond_br, vector.print
//| // KIND: miscompile
//| // BLAME: int-range-optimizations: MaterializeKnownConstantValues
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/branching, seed 43, batch 239, case 810
//| // OUTPUT: 22.1.8 with assertions=6afead80, 22.1.8=6afead80
//| // CAUSE: miscompile | MaterializeKnownConstantValues | needs=nothing untested=boolean ops=cf.branch | value
//| // FORMAT: 2
//| //
//| // a printed or passed value has a wrong value
//| // input %arg0: i1 = 0
//| // input %arg1: i1 = 1
//| // input %arg2: i1 = 0
//| // expected a printed or passed value = 1
//| // actual   a printed or passed value = 0
//|
//| func.func @f(%arg0: i1, %arg1: i1, %arg2: i1) {
//|   %c0_i32 = arith.constant 0 : i32
//|   cf.br ^bb1
//| ^bb1:  // pred: ^bb0
//|   cf.cond_br %arg2, ^bb2(%c0_i32 : i32), ^bb2(%c0_i32 : i32)
//| ^bb2(%0: i32):  // 2 preds: ^bb1, ^bb1
//|   cf.br ^bb3(%0 : i32)
//| ^bb3(%1: i32):  // pred: ^bb2
//|   cf.cond_br %arg1, ^bb4, ^bb5
//| ^bb4:  // pred: ^bb3
//|   vector.print %arg1 : i1
//|   cf.br ^bb6
//| ^bb5:  // pred: ^bb3
//|   vector.print %arg0 : i1
//|   cf.br ^bb6
//| ^bb6:  // 2 preds: ^bb4, ^bb5
//|   cf.br ^bb7
//| ^bb7:  // pred: ^bb6
//|   return
//| }
