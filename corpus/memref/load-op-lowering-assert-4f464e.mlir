// RUN: mlir-opt %s --convert-to-llvm
//
// TITLE: LoadOpLowering: assertion 'integralElementType.getWidth() >= 8' in LoadOpLowering::matchAndRewrite for memref.load (boolean)
// KIND: assert
// BLAME: convert-to-llvm: LoadOpLowering
// AFFECTS: 22.1.8 with assertions
// ORIGIN: lowering/from-linalg, seed 3, batch 7, case 82
// CAUSE: assert | LoadOpLowering | needs=boolean ops=memref.access frame=LoadOpLowering::matchAndRewrite | assertion 'integralElementType.getWidth() >= 8' in LoadOpLowering::matchAndRewrite
// FORMAT: 2
//
// assertion 'integralElementType.getWidth() >= 8' in LoadOpLowering::matchAndRewrite
//
// FRONT-END: '--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map' --convert-linalg-to-parallel-loops --canonicalize --cse --convert-to-llvm
//> #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
//> #map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
//> func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1x1xi1>, %arg2: tensor<1x1x1xi32>) -> (tensor<1x1x1xi32>, tensor<1x1x1xi32>) {
//>   %0 = tensor.empty() : tensor<1x1x1xi32>
//>   %1 = tensor.empty() : tensor<1x1x1xi32>
//>   %2:2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %arg0, %arg2 : tensor<1x1x1xi1>, tensor<1x1xi32>, tensor<1x1x1xi32>) outs(%0, %1 : tensor<1x1x1xi32>, tensor<1x1x1xi32>) {
//>   ^bb0(%in: i1, %in_0: i32, %in_1: i32, %out: i32, %out_2: i32):
//>     %3 = arith.select %in, %in_0, %in_1 : i32
//>     %4 = arith.select %in, %in_0, %in_1 : i32
//>     linalg.yield %3, %4 : i32, i32
//>   } -> (tensor<1x1x1xi32>, tensor<1x1x1xi32>)
//>   return %2#0, %2#1 : tensor<1x1x1xi32>, tensor<1x1x1xi32>
//> }

func.func @f(%arg0: memref<1xi1>) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = memref.load %arg0[%c0] : memref<1xi1>
  return %0 : i1
}
