// PASSES: --generate-runtime-verification
// KIND: correct
// FAILS-ON: none
// UPSTREAM: none found
// WHY: No inserted assertion fails on an input for which the source is defined.
func.func @f(%a: memref<?x4xf32>, %b: memref<?x4xf32>, %u: memref<*xf32>, %o: index, %n: index) -> f32 {
  %v = memref.subview %a[%o, 0] [%n, 4] [1, 1] : memref<?x4xf32> to memref<?x4xf32, strided<[4, 1], offset: ?>>
  %w = memref.cast %u : memref<*xf32> to memref<?x?xf32>
  %y = memref.load %w[%o, %o] : memref<?x?xf32>
  %q = memref.assume_alignment %b, 16 : memref<?x4xf32>
  linalg.add ins(%a, %a : memref<?x4xf32>, memref<?x4xf32>) outs(%q : memref<?x4xf32>)
  %x = memref.load %v[%o, %o] : memref<?x4xf32, strided<[4, 1], offset: ?>>
  %z = arith.addf %x, %y : f32
  return %z : f32
}
