// PASSES: --affine-super-vectorize=virtual-vector-size=4
// KIND: miscompile
// FAILS-ON: 22
// UPSTREAM: none found
// WHY: n=1: the vector store writes four elements instead of one.
func.func @f(%a: memref<?xi32>, %n: index, %k: i32) {
  affine.for %i = 0 to %n {
    affine.store %k, %a[%i] : memref<?xi32>
  }
  return
}
