// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))'
//
// TITLE: affine-loop-fusion: assertion 'replaceAllMemrefUsesWith should always succeed here' in Value for affine.for, affine.load, affine.store, arith.xori (alias)
// KIND: assert
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions
// ORIGIN: memory/fusion, seed 1, batch 42, case 428
// CAUSE: assert | affine-loop-fusion | needs=alias ops=affine.access,affine.for,memref.reinterpret_cast frame=Value | assertion 'replaceAllMemrefUsesWith should always succeed here' in Value
// FORMAT: 2
//
// assertion 'replaceAllMemrefUsesWith should always succeed here' in Value

func.func @f(%arg0: memref<2xi8>, %arg1: i8, %arg2: memref<1xi8>) {
  affine.for %arg3 = 0 to 2 {
    affine.store %arg1, %arg0[%arg3] : memref<2xi8>
  }
  affine.for %arg3 = 0 to 1 {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2, 1], strides: [1, 1] : memref<2xi8> to memref<2x1xi8>
    %0 = affine.load %reinterpret_cast[0, 0] : memref<2x1xi8>
    %1 = affine.load %arg0[0] : memref<2xi8>
    %2 = arith.xori %0, %1 : i8
    affine.store %2, %arg2[0] : memref<1xi8>
  }
  return
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))' | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: affine-loop-fusion: wrong result for affine.for, affine.load, affine.store, memref.transpose (alias)
//| // KIND: miscompile
//| // BLAME: affine-loop-fusion
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/fusion, seed 301, batch 7, case 22
//| // OUTPUT: 22.1.8 with assertions=d6885069, 22.1.8=d6885069
//| // CAUSE: miscompile | affine-loop-fusion | needs=alias ops=affine.access,affine.for,memref.transpose | value
//| // FORMAT: 2
//| //
//| // %arg1 after the call has a wrong value
//| // input %arg0: i32 = 2
//| // input %arg1: memref<5x5xi32> = [[1, 1, 2, 2, 1], [3, 2, 2, 2, 2], [3, 3, 1, 1, 2], [4, 3, 3, 3, 1], [2, 1, 1, 4, 4]]
//| // input %arg2: index = 2
//| // expected %arg1 after the call = [[2, 2, 3, 2, 1], [3, 2, 3, 2, 2], [3, 3, 1, 1, 2], [4, 3, 3, 3, 1], [2, 1, 1, 4, 4]]
//| // actual   %arg1 after the call = [[2, 2, 2, 2, 1], [3, 2, 3, 2, 2], [3, 3, 1, 1, 2], [4, 3, 3, 3, 1], [2, 1, 1, 4, 4]]
//| // first difference at [0, 2]: expected 3, actual 2
//|
//| func.func @f(%arg0: i32, %arg1: memref<5x5xi32>, %arg2: index) {
//|   affine.for %arg3 = 0 to 3 {
//|     affine.store %arg0, %arg1[0, %arg3] : memref<5x5xi32>
//|   }
//|   affine.for %arg3 = 0 to 3 {
//|     %0 = affine.load %arg1[%arg2, %arg3] : memref<5x5xi32>
//|     %transpose = memref.transpose %arg1 (d0, d1) -> (d1, d0) : memref<5x5xi32> to memref<5x5xi32, strided<[1, 5]>>
//|     affine.store %0, %transpose[%arg2, %arg3] : memref<5x5xi32, strided<[1, 5]>>
//|   }
//|   return
//| }
