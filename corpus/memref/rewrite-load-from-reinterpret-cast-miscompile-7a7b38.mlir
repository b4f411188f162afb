// RUN: mlir-opt %s --memref-elide-reinterpret-cast | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: RewriteLoadFromReinterpretCast: wrong result for memref.load, memref.reinterpret_cast, memref.subview
// KIND: miscompile
// BLAME: memref-elide-reinterpret-cast: RewriteLoadFromReinterpretCast
// AFFECTS: 24.0.0git
// ORIGIN: memory/views, seed 301, batch 70, case 485
// CAUSE: miscompile | RewriteLoadFromReinterpretCast | needs=nothing untested=alias ops=memref.access,memref.reinterpret_cast,memref.subview | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<1x3xindex> = [[3, -1, 1]]
// expected result 0 = 1
// actual   result 0 = -1

func.func @f(%arg0: memref<1x3xindex>) -> index {
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg0[0, 0] [1, 2] [1, 1] : memref<1x3xindex> to memref<2xindex, strided<[1]>>
  %reinterpret_cast = memref.reinterpret_cast %subview to offset: [0], sizes: [2], strides: [2] : memref<2xindex, strided<[1]>> to memref<2xindex, strided<[2]>>
  %0 = memref.load %reinterpret_cast[%c1] : memref<2xindex, strided<[2]>>
  return %0 : index
}
