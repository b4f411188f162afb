// PASSES: --affine-loop-invariant-code-motion
// KIND: miscompile
// FAILS-ON: 22
// UPSTREAM: none found
// WHY: With an empty %a the loop does not run, but the hoisted load does.
func.func @f(%a: memref<?xi32>, %b: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %a, %c0 : memref<?xi32>
  affine.for %i = 0 to %n {
    %x = affine.load %a[0] : memref<?xi32>
    affine.store %x, %b[%i] : memref<?xi32>
  }
  return
}
