// RUN: mlir-opt %s --expand-strided-metadata
//
// TITLE: SubviewFolder: invalid output for memref.copy, memref.subview (layout)
// KIND: invalid-output
// BLAME: expand-strided-metadata: SubviewFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/from-linalg, seed 71, batch 212, case 63
// CAUSE: invalid-output | SubviewFolder | needs=layout untested=alias,unit-dim ops=memref.copy,memref.subview | expected result type with size = N instead of N in dim = N
// FORMAT: 2
//
// expected result type with size = 2 instead of 1 in dim = 1
//
// FRONT-END: '--pass-pipeline=builtin.module(canonicalize,one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops},convert-linalg-to-affine-loops,func.func(affine-loop-normalize{promote-single-iter},lower-vector-multi-reduction),expand-strided-metadata)'
//> #map = affine_map<(d0, d1, d2) -> (d0, d1)>
//> #map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
//> func.func @f(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1x3xi32>, %arg2: tensor<2x2x3x1xi32>) -> (tensor<2x2x3x1xi32>, tensor<1x1x3xi32>) {
//>   %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 1] [1, 1] : tensor<1x1xi32> to tensor<1x1xi32>
//>   %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x1xi32>) outs(%arg1 : tensor<1x1x3xi32>) {
//>   ^bb0(%in: i32, %out: i32):
//>     %1 = arith.minsi %in, %out : i32
//>     linalg.yield %1 : i32
//>   } -> tensor<1x1x3xi32>
//>   %inserted_slice = tensor.insert_slice %0 into %arg2[1, 0, 0, 0] [1, 1, 3, 1] [1, 1, 1, 1] : tensor<1x1x3xi32> into tensor<2x2x3x1xi32>
//>   return %inserted_slice, %arg1 : tensor<2x2x3x1xi32>, tensor<1x1x3xi32>
//> }

func.func @f(%arg0: memref<2x2x2x1xi32, strided<[?, ?, ?, ?], offset: ?>>, %arg1: memref<1x1x2xi32>) {
  %subview = memref.subview %arg0[0, 0, 0, 0] [1, 1, 2, 1] [1, 1, 1, 1] : memref<2x2x2x1xi32, strided<[?, ?, ?, ?], offset: ?>> to memref<1x1x2xi32, strided<[?, ?, ?], offset: ?>>
  memref.copy %arg1, %subview : memref<1x1x2xi32> to memref<1x1x2xi32, strided<[?, ?, ?], offset: ?>>
  return
}
