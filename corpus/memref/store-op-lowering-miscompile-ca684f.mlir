// RUN: mlir-opt %s --finalize-memref-to-llvm | mlir-difftest compare %s -
//
// TITLE: StoreOpLowering: new poison for memref.store (layout)
// KIND: miscompile
// BLAME: finalize-memref-to-llvm: StoreOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/memref, seed 3, batch 28, case 879
// OUTPUT: 22.1.8 with assertions=1fb001ec, 22.1.8=1fb001ec
// CAUSE: miscompile | StoreOpLowering | needs=layout ops=memref.access | poison
// FORMAT: 2
//
// new undefined behaviour: llvm.store depends on poison
// input %arg0: i8 = -3
// input %arg1: memref<2xi8, strided<[-1], offset: 3>> = [0, -1]
// expected %arg1 after the call = [0, -3]
// expected the whole allocation of %arg1 after the call = [1, 0, -3, 0]

func.func @f(%arg0: i8, %arg1: memref<2xi8, strided<[-1], offset: 3>>) {
  %c1 = arith.constant 1 : index
  memref.store %arg0, %arg1[%c1] : memref<2xi8, strided<[-1], offset: 3>>
  return
}
