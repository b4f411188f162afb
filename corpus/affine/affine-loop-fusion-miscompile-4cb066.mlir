// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))' | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: affine-loop-fusion: new undefined behaviour for affine.for, affine.load, affine.store, arith.xori (step)
// KIND: miscompile
// BLAME: affine-loop-fusion
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/fusion, seed 301, batch 122, case 748
// OUTPUT: 22.1.8 with assertions=3948706f, 22.1.8=3948706f
// CAUSE: miscompile | affine-loop-fusion | needs=step ops=affine.access,affine.for | undefined
// FORMAT: 2
//
// new undefined behaviour: affine.load is out of bounds
// input %arg0: memref<3xi8> = [-3, 0, -1]
// input %arg1: memref<2xi8> = [0, 4]
// input %arg2: i8 = -4
// expected %arg0 after the call = [-4, -4, -1]
// expected %arg1 after the call = [3, 4]
// allocation: memref.alloc 1 of 1 in @f of the output
// access: affine.load 1 of 2 in @f of the output

func.func @f(%arg0: memref<3xi8>, %arg1: memref<2xi8>, %arg2: i8) {
  affine.for %arg3 = 0 to 2 {
    affine.store %arg2, %arg0[%arg3] : memref<3xi8>
  }
  affine.for %arg3 = 0 to 2 step 2 {
    %0 = affine.load %arg0[2] : memref<3xi8>
    %1 = affine.load %arg0[%arg3] : memref<3xi8>
    %2 = arith.xori %0, %1 : i8
    affine.store %2, %arg1[0] : memref<2xi8>
  }
  return
}
