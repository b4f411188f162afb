// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-scalrep))' | mlir-difftest compare %s -
//
// TITLE: affine-scalrep: wrong result for affine.load, affine.store, arith.addi, arith.cmpi
// KIND: miscompile
// BLAME: affine-scalrep
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/forwarding, seed 3, batch 40, case 768
// OUTPUT: 22.1.8 with assertions=fdfeca4c, 22.1.8=fdfeca4c
// CAUSE: miscompile | affine-scalrep | needs=nothing untested=boolean ops=affine.access,scf.while | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<1xindex> = [4]
// expected %arg0 after the call = [64]
// actual   %arg0 after the call = [16]
// first difference at [0]: expected 64, actual 16
// native execution: confirms the wrong value

func.func @f(%arg0: memref<1xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = affine.load %arg0[0] : memref<1xindex>
  %1 = scf.while (%arg1 = %c0) : (index) -> index {
    %2 = arith.cmpi slt, %arg1, %c2 : index
    scf.condition(%2) %arg1 : index
  } do {
  ^bb0(%arg1: index):
    %2 = affine.load %arg0[0] : memref<1xindex>
    %3 = arith.muli %2, %0 : index
    affine.store %3, %arg0[0] : memref<1xindex>
    %4 = arith.addi %arg1, %c1 : index
    scf.yield %4 : index
  }
  return
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-scalrep))' | mlir-difftest compare %s -
//| //
//| // TITLE: affine-scalrep: wrong result for affine.load, affine.store, arith.addi, scf.for
//| // KIND: miscompile
//| // BLAME: affine-scalrep
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/forwarding, seed 62, batch 30, case 45
//| // OUTPUT: 22.1.8 with assertions=3bdfa71e, 22.1.8=3bdfa71e
//| // CAUSE: miscompile | affine-scalrep | needs=nothing ops=affine.access,scf.for | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<1xi32> = [4]
//| // expected %arg0 after the call = [12]
//| // actual   %arg0 after the call = [8]
//| // first difference at [0]: expected 12, actual 8
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: memref<1xi32>) {
//|   %c1 = arith.constant 1 : index
//|   %c2 = arith.constant 2 : index
//|   %c0 = arith.constant 0 : index
//|   %0 = affine.load %arg0[0] : memref<1xi32>
//|   scf.for %arg1 = %c0 to %c2 step %c1 {
//|     %1 = affine.load %arg0[0] : memref<1xi32>
//|     %2 = arith.addi %0, %1 : i32
//|     affine.store %2, %arg0[0] : memref<1xi32>
//|   }
//|   return
//| }
