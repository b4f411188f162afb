// PASSES: --affine-loop-fusion
// KIND: miscompile
// FAILS-ON: 22
// UPSTREAM: 218696
// WHY: a=[1,2], k=7: right b=[7,1,2,7]; wrong loses the copy.
func.func @f(%a: memref<2xi32>, %b: memref<4xi32>, %k: i32) {
  %t = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    affine.store %k, %t[%i] : memref<4xi32>
  }
  %v = memref.subview %t[1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
  memref.copy %a, %v : memref<2xi32> to memref<2xi32, strided<[1], offset: 1>>
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : memref<4xi32>
    affine.store %x, %b[%i] : memref<4xi32>
  }
  return
}
