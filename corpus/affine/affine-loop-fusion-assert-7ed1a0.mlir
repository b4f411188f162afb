// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-fusion))'
//
// TITLE: affine-loop-fusion: unreachable code in Utils.cpp: unexpected op for affine.for, affine.load, affine.store, memref.copy
// KIND: assert
// BLAME: affine-loop-fusion
// AFFECTS: 22.1.8 with assertions
// ORIGIN: memory/fusion, seed 1, batch 3, case 13
// CAUSE: assert | affine-loop-fusion | needs=nothing ops=affine.access,affine.for,memref.copy frame=affine::MemRefDependenceGraph::init | unreachable code in Utils.cpp: unexpected op
// FORMAT: 2
//
// unreachable code in Utils.cpp: unexpected op

func.func @f(%arg0: memref<1xi8>, %arg1: memref<1xi8>, %arg2: memref<1xi8>, %arg3: i8, %arg4: memref<1xi8>) {
  affine.for %arg5 = 0 to 0 {
    affine.store %arg3, %arg0[0] : memref<1xi8>
  }
  affine.for %arg5 = 0 to 0 {
    %0 = affine.load %arg0[0] : memref<1xi8>
    affine.store %0, %arg1[0] : memref<1xi8>
    memref.copy %arg2, %arg4 : memref<1xi8> to memref<1xi8>
  }
  return
}
