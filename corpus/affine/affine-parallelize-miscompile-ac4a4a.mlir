// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-parallelize))' | mlir-difftest compare %s -
//
// TITLE: affine-parallelize: new undefined behaviour for affine.for, affine.store, affine.vector_load, vector.extract (computed-index, vector-access)
// KIND: miscompile
// BLAME: affine-parallelize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 1, batch 25, case 57
// OUTPUT: 22.1.8 with assertions=a7dd8881, 22.1.8=a7dd8881
// CAUSE: miscompile | affine-parallelize | needs=computed-index,vector-access ops=affine.access,affine.for,vector.extract | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of affine.parallel race on the buffer of %arg0
// input %arg0: memref<3xi32> = [2, 3, 1]
// expected %arg0 after the call = [2, 3, 3]
// loop: affine.parallel 1 of 1 in @f of the output

func.func @f(%arg0: memref<3xi32>) {
  affine.for %arg1 = 0 to 2 {
    %0 = affine.vector_load %arg0[0] : memref<3xi32>, vector<3xi32>
    %1 = vector.extract %0[1] : i32 from vector<3xi32>
    affine.store %1, %arg0[%arg1 + 1] : memref<3xi32>
  }
  return
}
