// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-parallelize))' | mlir-difftest compare %s -
//
// TITLE: affine-parallelize: new undefined behaviour for affine.for, affine.load, affine.store, memref.subview (alias, computed-index)
// KIND: miscompile
// BLAME: affine-parallelize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 4, case 18
// OUTPUT: 22.1.8 with assertions=97f25bcf, 22.1.8=97f25bcf
// CAUSE: miscompile | affine-parallelize | needs=alias,computed-index ops=affine.access,affine.for,memref.subview | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of affine.parallel race on the buffer of %arg0
// input %arg0: memref<3xi32> = [2, 3, 1]
// expected %arg0 after the call = [3, 1, 1]
// loop: affine.parallel 1 of 1 in @f of the output

func.func @f(%arg0: memref<3xi32>) {
  %subview = memref.subview %arg0[0] [2] [1] : memref<3xi32> to memref<2xi32, strided<[1]>>
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %arg0[%arg1 + 1] : memref<3xi32>
    affine.store %0, %subview[%arg1] : memref<2xi32, strided<[1]>>
  }
  return
}
