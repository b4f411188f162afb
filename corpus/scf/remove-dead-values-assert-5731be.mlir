// RUN: mlir-opt %s --remove-dead-values
//
// TITLE: remove-dead-values: assertion 'incorrect fold result type' in checkFoldResultTypes for arith.addi, arith.cmpi, arith.index_cast, cf.cond_br
// KIND: assert
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/branching, seed 21, batch 55, case 112
// CAUSE: assert | remove-dead-values | needs=nothing untested=boolean,computed-condition ops=arith.index_cast,cf.branch,scf.execute_region | assertion 'incorrect fold result type' in checkFoldResultTypes
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

func.func @f(%arg0: i32, %arg1: i1, %arg2: i32, %arg3: i1, %arg4: index) -> (i32, i32) {
  %c0_i32 = arith.constant 0 : i32
  %0:3 = scf.execute_region -> (i32, i32, index) {
    cf.cond_br %arg1, ^bb1(%c0_i32, %arg2, %arg4 : i32, i32, index), ^bb1(%c0_i32, %arg0, %arg4 : i32, i32, index)
  ^bb1(%1: i32, %2: i32, %3: index):  // 2 preds: ^bb0, ^bb0
    %4 = arith.index_cast %1 : i32 to index
    %5 = arith.addi %4, %3 : index
    %6 = arith.cmpi sle, %5, %3 : index
    cf.cond_br %6, ^bb2(%1 : i32), ^bb2(%1 : i32)
  ^bb2(%7: i32):  // 2 preds: ^bb1, ^bb1
    cf.cond_br %arg1, ^bb3(%7 : i32), ^bb3(%7 : i32)
  ^bb3(%8: i32):  // 2 preds: ^bb2, ^bb2
    cf.cond_br %arg3, ^bb4(%8, %arg0, %arg4 : i32, i32, index), ^bb4(%8, %arg0, %arg4 : i32, i32, index)
  ^bb4(%9: i32, %10: i32, %11: index):  // 2 preds: ^bb3, ^bb3
    scf.yield %9, %10, %11 : i32, i32, index
  }
  return %0#0, %0#1 : i32, i32
}
