// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-parallelize))' | mlir-difftest compare %s -
//
// TITLE: affine-parallelize: new undefined behaviour for affine.for, affine.store, affine.vector_load, vector.reduction (vector-access)
// KIND: miscompile
// BLAME: affine-parallelize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 25, case 64
// OUTPUT: 22.1.8 with assertions=68e2a90d, 22.1.8=68e2a90d
// CAUSE: miscompile | affine-parallelize | needs=vector-access ops=affine.access,affine.for,vector.reduction | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of affine.parallel race on the buffer of %arg0
// input %arg0: memref<3xi32> = [2, 3, 1]
// expected %arg0 after the call = [5, 4, 1]
// loop: affine.parallel 1 of 1 in @f of the output

func.func @f(%arg0: memref<3xi32>) {
  affine.for %arg1 = 0 to 2 {
    %0 = affine.vector_load %arg0[%arg1] : memref<3xi32>, vector<2xi32>
    %1 = vector.reduction <add>, %0 : vector<2xi32> into i32
    affine.store %1, %arg0[%arg1] : memref<3xi32>
  }
  return
}
