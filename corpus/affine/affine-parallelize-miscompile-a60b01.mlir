// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-parallelize))' | mlir-difftest compare %s -
//
// TITLE: affine-parallelize: new undefined behaviour for affine.for, affine.if, affine.load, affine.store (conditional)
// KIND: miscompile
// BLAME: affine-parallelize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 74, batch 113, case 10
// OUTPUT: 22.1.8 with assertions=35d815c8, 22.1.8=35d815c8
// CAUSE: miscompile | affine-parallelize | needs=conditional ops=affine.access,affine.for,affine.if | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of affine.parallel race on the buffer of %arg0
// input %arg0: memref<2xindex> = [3, -1]
// expected %arg0 after the call = [-1, 0]
// loop: affine.parallel 1 of 1 in @f of the output

#set = affine_set<(d0) : (d0 - 1 == 0)>
func.func @f(%arg0: memref<2xindex>) {
  %c0 = arith.constant 0 : index
  affine.for %arg1 = 0 to 2 {
    %0 = affine.if #set(%arg1) -> index {
      affine.yield %c0 : index
    } else {
      %1 = affine.load %arg0[1] : memref<2xindex>
      affine.yield %1 : index
    }
    affine.store %0, %arg0[%arg1] : memref<2xindex>
  }
  return
}
