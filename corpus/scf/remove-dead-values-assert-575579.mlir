// RUN: mlir-opt %s --remove-dead-values
//
// TITLE: remove-dead-values: assertion 'expected the op to have no live results' in processSimpleOp for arith.addi, cf.br, cf.cond_br, scf.execute_region
// KIND: assert
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/branching, seed 41, batch 50, case 260
// CAUSE: assert | remove-dead-values | needs=nothing untested=boolean ops=cf.branch,scf.execute_region frame=processSimpleOp | assertion 'expected the op to have no live results' in processSimpleOp
// CAUSE: crash | remove-dead-values | needs=nothing untested=boolean ops=cf.branch,scf.execute_region | SIGSEGV
// FORMAT: 2
//
// assertion 'expected the op to have no live results' in processSimpleOp

func.func @f(%arg0: index, %arg1: index, %arg2: i1, %arg3: i32, %arg4: i1) -> (i1, index) {
  %0:3 = scf.execute_region -> (i32, index, index) {
    cf.br ^bb2(%arg3, %arg0, %arg0 : i32, index, index)
  ^bb1(%1: i32, %2: index, %3: index):  // no predecessors
    cf.cond_br %arg4, ^bb2(%1, %2, %3 : i32, index, index), ^bb2(%1, %2, %3 : i32, index, index)
  ^bb2(%4: i32, %5: index, %6: index):  // 3 preds: ^bb0, ^bb1, ^bb1
    %7 = arith.addi %5, %6 : index
    cf.cond_br %arg2, ^bb3(%4, %arg1, %5 : i32, index, index), ^bb3(%4, %5, %7 : i32, index, index)
  ^bb3(%8: i32, %9: index, %10: index):  // 2 preds: ^bb2, ^bb2
    scf.yield %8, %9, %10 : i32, index, index
  }
  return %arg4, %0#2 : i1, index
}

// WITNESS: mlir-opt %s --remove-dead-values
//| //
//| // TITLE: remove-dead-values: assertion 'incorrect # of argument replacement values' in RewriterBase::inlineBlockBefore for cf.switch, scf.execute_region
//| // KIND: assert
//| // BLAME: remove-dead-values
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: linalg/branching, seed 81, batch 138, case 321
//| // CAUSE: assert | remove-dead-values | needs=nothing untested=computed-condition ops=cf.branch,scf.execute_region frame=cf::BranchOp::canonicalize | assertion 'incorrect # of argument replacement values' in RewriterBase::inlineBlockBefore
//| // FORMAT: 2
//| //
//| // assertion 'incorrect # of argument replacement values' in RewriterBase::inlineBlockBefore
//|
//| func.func @f(%arg0: i32, %arg1: i32) -> i32 {
//|   %0 = scf.execute_region -> i32 {
//|     %c2_i32 = arith.constant 2 : i32
//|     cf.switch %c2_i32 : i32, [
//|       default: ^bb1(%arg1, %arg0 : i32, i32),
//|       2: ^bb1(%arg1, %arg1 : i32, i32)
//|     ]
//|   ^bb1(%1: i32, %2: i32):  // 2 preds: ^bb0, ^bb0
//|     cf.switch %1 : i32, [
//|       default: ^bb2(%1 : i32),
//|       0: ^bb2(%1 : i32)
//|     ]
//|   ^bb2(%3: i32):  // 2 preds: ^bb1, ^bb1
//|     scf.yield %3 : i32
//|   }
//|   return %0 : i32
//| }
