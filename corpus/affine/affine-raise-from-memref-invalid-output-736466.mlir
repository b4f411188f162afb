// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-raise-from-memref))' --mlir-print-op-generic > %t && mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-raise-from-memref))' | mlir-opt --mlir-print-op-generic | diff %t -
//
// TITLE: affine-raise-from-memref: invalid output for affine.parallel, memref.load, memref.store (extreme-value, negative-value)
// KIND: invalid-output
// BLAME: affine-raise-from-memref
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/memory, seed 43, batch 92, case 139
// CAUSE: invalid-output | affine-raise-from-memref | needs=extreme-value,negative-value ops=affine.parallel,memref.access | constant too large for T
// FORMAT: 2
//
// after the output is printed and parsed back: constant too large for index

func.func @f(%arg0: memref<1xi32>, %arg1: i32) {
  %0 = affine.parallel (%arg2) = (0) to (0) reduce ("addi") -> (i32) {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = memref.load %arg0[%c-9223372036854775808] : memref<1xi32>
    memref.store %1, %arg0[%arg2] : memref<1xi32>
    affine.yield %arg1 : i32
  }
  return
}
