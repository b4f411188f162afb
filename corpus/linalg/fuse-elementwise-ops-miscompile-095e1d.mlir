// RUN: mlir-opt %s --linalg-fuse-elementwise-ops | mlir-difftest compare %s -
//
// TITLE: FuseElementwiseOps: new poison for arith.muli, linalg.generic
// KIND: miscompile
// BLAME: linalg-fuse-elementwise-ops: FuseElementwiseOps
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/rewriting, seed 2, batch 249, case 382
// OUTPUT: 22.1.8 with assertions=c851b897, 22.1.8=c851b897
// CAUSE: miscompile | FuseElementwiseOps | needs=nothing untested=extreme-value,flags ops=linalg.structured | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: tensor<3xi32> = [-1, 2147483646, -1]
// input %arg1: i32 = 65536
// input %arg2: tensor<3x3xi32> = [[32768, 4, 255], [2147483646, 65536, 32], [3, 0, -2]]
// expected result 0 = [[-65536, -65536, -65536], [poison, poison, poison], [-65536, -65536, -65536]]
// actual   result 0 = [[any, poison, poison], [poison, poison, poison], [any, poison, poison]]
// first difference at [0, 1]: expected -65536, actual poison

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<3xi32>, %arg1: i32, %arg2: tensor<3x3xi32>) -> tensor<3x3xi32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg0 : tensor<3xi32>) {
  ^bb0(%out: i32):
    %2 = arith.muli %arg1, %out overflow<nsw> : i32
    linalg.yield %2 : i32
  } -> tensor<3xi32>
  %1 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<3xi32>) outs(%arg2 : tensor<3x3xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<3x3xi32>
  return %1 : tensor<3x3xi32>
}

// WITNESS: mlir-opt %s --linalg-fuse-elementwise-ops | mlir-difftest compare %s -
//| //
//| // TITLE: FuseElementwiseOps: new poison for arith.addi, arith.trunci, linalg.generic
//| // KIND: miscompile
//| // BLAME: linalg-fuse-elementwise-ops: FuseElementwiseOps
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/rewriting, seed 21, batch 84, case 107
//| // OUTPUT: 22.1.8 with assertions=8a018813, 22.1.8=8a018813
//| // CAUSE: miscompile | FuseElementwiseOps | needs=nothing untested=extreme-value,flags,mixed-types ops=arith.trunci,linalg.structured | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: tensor<1x2xi32> = [[-2147483648, -2147483648]]
//| // input %arg1: tensor<2x1xi32> = [[-2147483648], [-2147483648]]
//| // input %arg2: tensor<2x1x2xi8> = [[[-128, -128]], [[-128, -128]]]
//| // expected result 0 = [[[0, 0]], [[0, 0]]]
//| // actual   result 0 = [[[any, poison]], [[any, poison]]]
//| // first difference at [0, 0, 1]: expected 0, actual poison
//|
//| #map = affine_map<(d0, d1) -> (d1, d0)>
//| #map1 = affine_map<(d0, d1) -> (d0, d1)>
//| #map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
//| #map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
//| func.func @f(%arg0: tensor<1x2xi32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x1x2xi8>) -> tensor<2x1x2xi8> {
//|   %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x2xi32>) outs(%arg1 : tensor<2x1xi32>) {
//|   ^bb0(%in: i32, %out: i32):
//|     %2 = arith.addi %in, %out : i32
//|     linalg.yield %2 : i32
//|   } -> tensor<2x1xi32>
//|   %1 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<2x1xi32>) outs(%arg2 : tensor<2x1x2xi8>) {
//|   ^bb0(%in: i32, %out: i8):
//|     %2 = arith.addi %in, %in overflow<nsw> : i32
//|     %3 = arith.trunci %2 : i32 to i8
//|     linalg.yield %3 : i8
//|   } -> tensor<2x1x2xi8>
//|   return %1 : tensor<2x1x2xi8>
//| }
