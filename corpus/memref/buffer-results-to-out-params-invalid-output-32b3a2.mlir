// RUN: mlir-opt %s --buffer-results-to-out-params
//
// TITLE: buffer-results-to-out-params: invalid output for func.call, memref.subview
// KIND: invalid-output
// BLAME: buffer-results-to-out-params
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/placement, seed 1, batch 37, case 891
// CAUSE: invalid-output | buffer-results-to-out-params | needs=nothing untested=call ops=func.call | 'func.call' op operand type mismatch: expected operand type 'memref<NxiN, strided<N>>', but provided 'T' for operand number N
// FORMAT: 2
//
// 'func.call' op operand type mismatch: expected operand type 'memref<2xi8, strided<[1]>>', but provided 'memref<2xi8>' for operand number 1

func.func private @g0(%arg0: memref<2xi8>) -> memref<2xi8, strided<[1]>> {
  %subview = memref.subview %arg0[0] [2] [1] : memref<2xi8> to memref<2xi8, strided<[1]>>
  return %subview : memref<2xi8, strided<[1]>>
}
func.func @f(%arg0: memref<2xi8>) {
  %0 = call @g0(%arg0) : (memref<2xi8>) -> memref<2xi8, strided<[1]>>
  return
}
