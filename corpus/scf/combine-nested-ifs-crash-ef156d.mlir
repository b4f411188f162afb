// RUN: mlir-opt %s --remove-dead-values
//
// TITLE: remove-dead-values: SIGSEGV for arith.cmpi, arith.select, scf.if, vector.print (computed-condition)
// KIND: crash
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/loops, seed 1, batch 104, case 301
// CAUSE: crash | remove-dead-values | needs=computed-condition untested=boolean ops=scf.if | SIGSEGV
// CAUSE: crash | remove-dead-values | needs=computed-condition untested=boolean ops=scf.if frame=arith::AndIOp::create | SIGSEGV in arith::AndIOp::create
// FORMAT: 2
//
// SIGSEGV

func.func @f(%arg0: i1, %arg1: i32, %arg2: i1, %arg3: i32) {
  %0 = arith.select %arg2, %arg1, %arg3 : i32
  %1 = arith.cmpi sgt, %0, %0 : i32
  %2 = arith.cmpi sge, %1, %arg0 : i1
  scf.if %1 {
    scf.if %2 {
      vector.print %arg2 : i1
    } else {
    }
  } else {
  }
  return
}

// WITNESS: mlir-opt %s --remove-dead-values
//| //
//| // TITLE: remove-dead-values: assertion 'value' in matchPattern for arith.cmpi, scf.if, vector.print (computed-condition)
//| // KIND: assert
//| // BLAME: remove-dead-values
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // ORIGIN: linalg/loops, seed 1, batch 233, case 550
//| // CAUSE: assert | remove-dead-values | needs=computed-condition untested=boolean ops=scf.if frame=matchPattern | assertion 'value' in matchPattern
//| // CAUSE: crash | remove-dead-values | needs=computed-condition untested=boolean ops=scf.if | SIGSEGV
//| // FORMAT: 2
//| //
//| // assertion 'value' in matchPattern
//|
//| func.func @f(%arg0: i32, %arg1: i1) {
//|   %0 = arith.cmpi ne, %arg0, %arg0 : i32
//|   %1 = scf.if %0 -> (i1) {
//|     scf.yield %arg1 : i1
//|   } else {
//|     %false = arith.constant false
//|     scf.yield %false : i1
//|   }
//|   %2 = arith.cmpi sgt, %1, %1 : i1
//|   scf.if %1 {
//|     scf.if %2 {
//|     } else {
//|       vector.print %1 : i1
//|     }
//|   } else {
//|   }
//|   return
//| }

// WITNESS: mlir-opt %s --remove-dead-values
//| //
//| // TITLE: remove-dead-values: SIGSEGV for arith.index_cast, scf.if, scf.parallel (computed-condition)
//| // KIND: crash
//| // BLAME: remove-dead-values
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // ORIGIN: linalg/loops, seed 1, batch 291, case 948
//| // CAUSE: crash | remove-dead-values | needs=computed-condition untested=boolean ops=scf.if,scf.parallel frame=libMLIR.so+cff | SIGSEGV
//| // CAUSE: crash | remove-dead-values | needs=computed-condition untested=boolean ops=scf.if,scf.parallel frame=libMLIR.so.22.1+9aa | SIGSEGV
//| // FORMAT: 2
//| //
//| // SIGSEGV
//|
//| func.func @f(%arg0: i32) -> i32 {
//|   %c0 = arith.constant 0 : index
//|   %c3 = arith.constant 3 : index
//|   %0 = scf.parallel (%arg1) = (%c0) to (%c3) step (%c3) init (%arg0) -> i32 {
//|     %2 = arith.index_cast %arg1 : index to i32
//|     scf.reduce(%2 : i32) {
//|     ^bb0(%arg2: i32, %arg3: i32):
//|       scf.reduce.return %arg3 : i32
//|     }
//|   }
//|   %true = arith.constant true
//|   %1 = scf.if %true -> (i32) {
//|     scf.yield %0 : i32
//|   } else {
//|     scf.yield %arg0 : i32
//|   }
//|   return %1 : i32
//| }

// WITNESS: mlir-opt %s --remove-dead-values
//| //
//| // TITLE: remove-dead-values: SIGSEGV for arith.extui, arith.trunci, func.call, scf.if
//| // KIND: crash
//| // BLAME: remove-dead-values
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // ORIGIN: linalg/calling, seed 2, batch 30, case 472
//| // CAUSE: crash | remove-dead-values | needs=nothing untested=boolean ops=func.call,scf.if | SIGSEGV
//| // FORMAT: 2
//| //
//| // SIGSEGV
//|
//| func.func private @g1(%arg0: f32, %arg1: i8, %arg2: i8) -> (i8, i8) {
//|   %true = arith.constant true
//|   %0:2 = scf.if %true -> (i8, i8) {
//|     scf.yield %arg2, %arg1 : i8, i8
//|   } else {
//|     %c1_i8 = arith.constant 1 : i8
//|     scf.yield %arg2, %c1_i8 : i8, i8
//|   }
//|   %1 = arith.trunci %0#1 : i8 to i1
//|   %2 = arith.extui %1 : i1 to i8
//|   return %arg1, %2 : i8, i8
//| }
//| func.func @f(%arg0: i8, %arg1: f32) -> i8 {
//|   %0:2 = call @g1(%arg1, %arg0, %arg0) : (f32, i8, i8) -> (i8, i8)
//|   return %0#1 : i8
//| }

// WITNESS: mlir-opt %s --remove-dead-values
//| //
//| // TITLE: remove-dead-values: SIGSEGV in scf::ParallelOp::verify for arith.index_cast, arith.uitofp, func.call, scf.parallel
//| // KIND: crash
//| // BLAME: remove-dead-values
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/calling, seed 42, batch 217, case 531
//| // CAUSE: crash | remove-dead-values | needs=nothing untested=mixed-types ops=func.call,scf.parallel | SIGSEGV in scf::ParallelOp::verify
//| // FORMAT: 2
//| //
//| // SIGSEGV in scf::ParallelOp::verify
//|
//| func.func private @g0(%arg0: i32) -> f32 {
//|   %0 = arith.uitofp %arg0 : i32 to f32
//|   return %0 : f32
//| }
//| func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: index) -> f32 {
//|   %0 = scf.parallel (%arg4) = (%arg2) to (%arg1) step (%arg3) init (%arg0) -> i32 {
//|     %2 = arith.index_cast %arg4 : index to i32
//|     scf.reduce(%2 : i32) {
//|     ^bb0(%arg5: i32, %arg6: i32):
//|       scf.reduce.return %arg5 : i32
//|     }
//|   }
//|   %1 = call @g0(%0) : (i32) -> f32
//|   return %1 : f32
//| }
