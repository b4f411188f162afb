// RUN: mlir-opt %s --canonicalize
//
// TITLE: ReinterpretCastOpConstantFolder: assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues for memref.reinterpret_cast (alias, negative-value)
// KIND: assert
// BLAME: canonicalize: ReinterpretCastOpConstantFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/memory, seed 81, batch 175, case 59
// CAUSE: assert | ReinterpretCastOpConstantFolder | needs=alias,negative-value untested=extreme-value ops=memref.reinterpret_cast frame=libMLIR.so+fda | assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
// CAUSE: crash | ReinterpretCastOpConstantFolder | needs=alias,negative-value untested=extreme-value ops=memref.reinterpret_cast frame=memref::ReinterpretCastOp::getConstifiedMixedOffset | SIGSEGV in memref::ReinterpretCastOp::getConstifiedMixedOffset
// FORMAT: 2
//
// assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues

func.func @f(%arg0: memref<i32>) -> memref<i32, strided<[], offset: ?>> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [%c-9223372036854775808], sizes: [], strides: [] : memref<i32> to memref<i32, strided<[], offset: ?>>
  return %reinterpret_cast : memref<i32, strided<[], offset: ?>>
}
