// RUN: mlir-opt %s --finalize-memref-to-llvm | mlir-difftest compare %s -
//
// TITLE: LoadOpLowering: new poison for memref.load (layout)
// KIND: miscompile
// BLAME: finalize-memref-to-llvm: LoadOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/memref, seed 3, batch 15, case 117
// OUTPUT: 22.1.8 with assertions=e070b5e1, 22.1.8=e070b5e1
// CAUSE: miscompile | LoadOpLowering | needs=layout ops=memref.access | poison
// FORMAT: 2
//
// new undefined behaviour: llvm.load depends on poison
// input %arg0: memref<2xi32, strided<[-1], offset: 1>> = [2, 3]
// expected result 0 = 3
// expected %arg0 after the call = [2, 3]

func.func @f(%arg0: memref<2xi32, strided<[-1], offset: 1>>) -> i32 {
  %c1 = arith.constant 1 : index
  %0 = memref.load %arg0[%c1] : memref<2xi32, strided<[-1], offset: 1>>
  return %0 : i32
}
