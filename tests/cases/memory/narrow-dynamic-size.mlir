// PASSES: --test-emulate-narrow-int="arith-compute-bitwidth=1 memref-load-bitwidth=8"
// KIND: miscompile
// FAILS-ON: 22
// UPSTREAM: none found
// WHY: n=1: the size in bytes is rounded down to 0, so the store is out of bounds.
func.func @f(%n: index, %i: index, %k: i4) -> i4 {
  %t = memref.alloc(%n) : memref<?xi4>
  memref.store %k, %t[%i] : memref<?xi4>
  %x = memref.load %t[%i] : memref<?xi4>
  return %x : i4
}
