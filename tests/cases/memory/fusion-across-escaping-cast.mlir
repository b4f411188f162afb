// PASSES: --affine-loop-fusion="mode=producer maximal"
// KIND: miscompile
// FAILS-ON: 22
// UPSTREAM: 211599
// WHY: The callee may write to %t through the cast, but the fused loop does not read %t after it.
func.func private @escape(memref<?xi32>)
func.func @f(%a: memref<4xi32>, %t: memref<4xi32>, %b: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    %x = affine.load %a[%i] : memref<4xi32>
    affine.store %x, %t[%i] : memref<4xi32>
  }
  %v = memref.cast %t : memref<4xi32> to memref<?xi32>
  call @escape(%v) : (memref<?xi32>) -> ()
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : memref<4xi32>
    affine.store %x, %b[%i] : memref<4xi32>
  }
  return
}
