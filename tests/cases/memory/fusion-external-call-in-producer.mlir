// PASSES: --affine-loop-fusion="mode=producer maximal"
// KIND: miscompile
// FAILS-ON: 22
// UPSTREAM: 211591
// WHY: The callee may write to %t, but the fused loop reads each element before the later calls.
func.func private @opaque(memref<4xi32>)
func.func @f(%a: memref<4xi32>, %t: memref<4xi32>, %b: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    %x = affine.load %a[%i] : memref<4xi32>
    affine.store %x, %t[%i] : memref<4xi32>
    func.call @opaque(%t) : (memref<4xi32>) -> ()
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : memref<4xi32>
    affine.store %x, %b[%i] : memref<4xi32>
  }
  return
}
