// RUN: mlir-opt %s --normalize-memrefs
//
// TITLE: normalize-memrefs: invalid output for func.call, memref.subview (alias)
// KIND: invalid-output
// BLAME: normalize-memrefs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/layouts, seed 1, batch 51, case 885
// CAUSE: invalid-output | normalize-memrefs | needs=alias untested=call,layout ops=func.call,memref.subview | 'func.call' op operand type mismatch: expected operand type 'T', but provided 'memref<NxfN, strided<N, offset: N>>' for operand number N
// FORMAT: 2
//
// 'func.call' op operand type mismatch: expected operand type 'memref<15xf32>', but provided 'memref<4xf32, strided<[4], offset: 2>>' for operand number 0

func.func private @g2(%arg0: memref<4xf32, strided<[4], offset: 2>>) {
  return
}
func.func @f(%arg0: memref<4x4xf32>) {
  %subview = memref.subview %arg0[0, 2] [4, 1] [1, 1] : memref<4x4xf32> to memref<4xf32, strided<[4], offset: 2>>
  call @g2(%subview) : (memref<4xf32, strided<[4], offset: 2>>) -> ()
  return
}
