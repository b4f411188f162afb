// RUN: mlir-opt %s --remove-dead-values
//
// TITLE: remove-dead-values: invalid output for arith.cmpi, cf.br, cf.cond_br (computed-condition)
// KIND: invalid-output
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#186455
// ORIGIN: linalg/loops, seed 1, batch 219, case 1137
// CAUSE: invalid-output | remove-dead-values | needs=computed-condition untested=boolean ops=cf.branch | branch has N operands for successor #N, but target block has N
// FORMAT: 2
//
// branch has 1 operands for successor #0, but target block has 0

func.func @f(%arg0: i4) {
  %c6_i4 = arith.constant 6 : i4
  %c1_i4 = arith.constant 1 : i4
  cf.br ^bb1(%c6_i4 : i4)
^bb1(%0: i4):  // 2 preds: ^bb0, ^bb2
  %1 = arith.cmpi slt, %0, %c1_i4 : i4
  cf.cond_br %1, ^bb2, ^bb3
^bb2:  // pred: ^bb1
  cf.br ^bb1(%arg0 : i4)
^bb3:  // pred: ^bb1
  return
}
