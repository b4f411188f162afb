// RUN: mlir-opt %s --linalg-fuse-elementwise-ops
//
// TITLE: FoldScalarOrSplatConstant: invalid output for linalg.generic (signedness)
// KIND: invalid-output
// BLAME: linalg-fuse-elementwise-ops: FoldScalarOrSplatConstant
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 72, batch 171, case 156
// CAUSE: invalid-output | FoldScalarOrSplatConstant | needs=signedness ops=linalg.structured | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<2x2xui32>) -> tensor<2x2xui32> {
  %cst = arith.constant dense<1> : tensor<2x2xui32>
  %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst : tensor<2x2xui32>) outs(%arg0 : tensor<2x2xui32>) {
  ^bb0(%in: ui32, %out: ui32):
    linalg.yield %in : ui32
  } -> tensor<2x2xui32>
  return %0 : tensor<2x2xui32>
}
