// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))'
//
// TITLE: affine-data-copy-generate: invalid output for affine.load, affine.store, memref.alloc
// KIND: invalid-output
// BLAME: affine-data-copy-generate
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 4, case 26
// CAUSE: invalid-output | affine-data-copy-generate | needs=nothing ops=affine.access,memref.alloc | operand #N does not dominate this use
// FORMAT: 2
//
// operand #0 does not dominate this use

func.func @f(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: i32) {
  affine.store %arg2, %arg0[0] : memref<2xi32>
  %alloc = memref.alloc() : memref<1xi32>
  %0 = affine.load %alloc[0] : memref<1xi32>
  affine.store %0, %arg1[0] : memref<2xi32>
  return
}
