// PASSES: --affine-loop-fusion
// KIND: miscompile
// FAILS-ON: 22
// UPSTREAM: 210490
// WHY: p=[1,1,1,1], k=1: right d=[2,2]; wrong adds k a second time.
func.func @f(%p: memref<4xi32>, %d: memref<2xi32>, %k: i32) {
  affine.for %i = 0 to 4 {
    %x = affine.load %p[%i] : memref<4xi32>
    %y = arith.addi %x, %k : i32
    affine.store %y, %p[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 2 {
    %x = affine.load %p[%i] : memref<4xi32>
    affine.store %x, %d[%i] : memref<2xi32>
  }
  return
}
