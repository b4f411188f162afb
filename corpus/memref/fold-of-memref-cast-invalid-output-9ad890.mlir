// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of memref.cast: invalid output for builtin.unrealized_conversion_cast (unit-dim)
// KIND: invalid-output
// BLAME: canonicalize: fold of memref.cast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 51, batch 15, case 438
// CAUSE: invalid-output | fold of memref.cast | needs=unit-dim untested=alias ops=memref.cast | 'memref.cast' op operand type 'T' and result type 'memref<NxiN, strided<N, offset: ?>>' are cast incompatible
// FORMAT: 2
//
// 'memref.cast' op operand type 'memref<2xi64>' and result type 'memref<1xi64, strided<[?], offset: ?>>' are cast incompatible

func.func @f(%arg0: memref<1xi64>) -> memref<1xi64, strided<[?], offset: ?>> {
  %0 = builtin.unrealized_conversion_cast %arg0 : memref<1xi64> to memref<2xi64>
  %cast = memref.cast %0 : memref<2xi64> to memref<*xi64>
  %cast_0 = memref.cast %cast : memref<*xi64> to memref<1xi64, strided<[?], offset: ?>>
  return %cast_0 : memref<1xi64, strided<[?], offset: ?>>
}
