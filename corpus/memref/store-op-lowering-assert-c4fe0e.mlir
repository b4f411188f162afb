// RUN: mlir-opt %s --convert-to-llvm
//
// TITLE: StoreOpLowering: assertion 'integralElementType.getWidth() >= 8' in StoreOpLowering::matchAndRewrite for memref.store (boolean)
// KIND: assert
// BLAME: convert-to-llvm: StoreOpLowering
// AFFECTS: 22.1.8 with assertions
// ORIGIN: lowering/from-tosa, seed 3, batch 9, case 62
// CAUSE: assert | StoreOpLowering | needs=boolean ops=memref.access frame=StoreOpLowering::matchAndRewrite | assertion 'integralElementType.getWidth() >= 8' in StoreOpLowering::matchAndRewrite
// FORMAT: 2
//
// assertion 'integralElementType.getWidth() >= 8' in StoreOpLowering::matchAndRewrite
//
// FRONT-END: '--pass-pipeline=builtin.module(func.func(tosa-layerwise-constant-fold{aggressive-reduce-constant},tosa-to-linalg),fold-tensor-subset-ops,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map},func.func(promote-buffers-to-stack),convert-linalg-to-affine-loops,func.func(affine-loop-normalize{promote-single-iter}),canonicalize,lower-affine,scf-for-loop-peeling,convert-to-llvm)'
//> func.func @f(%arg0: tensor<1xi8>) -> (tensor<1xi8>, tensor<1xi1>, tensor<1xi8>) {
//>   %0 = tosa.reduce_min %arg0 {axis = 0 : i32} : (tensor<1xi8>) -> tensor<1xi8>
//>   %1 = tosa.transpose %0 {perms = array<i32: 0>} : (tensor<1xi8>) -> tensor<1xi8>
//>   %2 = tosa.cast %arg0 : (tensor<1xi8>) -> tensor<1xf32>
//>   %3 = tosa.cast %2 : (tensor<1xf32>) -> tensor<1xi1>
//>   return %1, %3, %arg0 : tensor<1xi8>, tensor<1xi1>, tensor<1xi8>
//> }

func.func @f(%arg0: i1, %arg1: memref<1xi1>) {
  %c0 = arith.constant 0 : index
  memref.store %arg0, %arg1[%c0] : memref<1xi1>
  return
}
