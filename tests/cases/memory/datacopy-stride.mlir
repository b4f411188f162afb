// PASSES: --affine-data-copy-generate="generate-dma=false fast-mem-space=0"
// KIND: miscompile
// FAILS-ON: 22
// UPSTREAM: none found
// WHY: The odd elements of %a are overwritten from a buffer that was never filled.
func.func @f(%a: memref<8xi32>, %k: i32) {
  affine.for %i = 0 to 4 {
    affine.store %k, %a[2 * %i] : memref<8xi32>
  }
  return
}
