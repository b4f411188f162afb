// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-parallelize))' | mlir-difftest compare %s -
//
// TITLE: affine-parallelize: new undefined behaviour for affine.for, affine.load, affine.store, memref.expand_shape (alias)
// KIND: miscompile
// BLAME: affine-parallelize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 4, case 19
// OUTPUT: 22.1.8 with assertions=5995b13b, 22.1.8=5995b13b
// CAUSE: miscompile | affine-parallelize | needs=alias ops=affine.access,affine.for,memref.expand_shape | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of affine.parallel race on the buffer of %arg0
// input %arg0: memref<2xf32> = [-2.0, 4.0]
// expected %arg0 after the call = [-2.0, -2.0]
// loop: affine.parallel 1 of 1 in @f of the output

func.func @f(%arg0: memref<2xf32>) {
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %arg0[0] : memref<2xf32>
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [1, 2] : memref<2xf32> into memref<1x2xf32>
    affine.store %0, %expand_shape[0, %arg1] : memref<1x2xf32>
  }
  return
}
