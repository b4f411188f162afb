// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldTensorCastProducerOp: invalid output for linalg.generic, tensor.cast (permutation)
// KIND: invalid-output
// BLAME: canonicalize: FoldTensorCastProducerOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/folding, seed 7, batch 105, case 1031
// CAUSE: invalid-output | FoldTensorCastProducerOp | needs=permutation untested=dynamic-size ops=linalg.structured,tensor.cast | 'linalg.generic' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// 'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be 2, but found 3

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: tensor<3x2xf32>, %arg1: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %cast = tensor.cast %arg0 : tensor<3x2xf32> to tensor<?x?xf32>
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%cast, %cast : tensor<?x?xf32>, tensor<?x?xf32>) outs(%arg1 : tensor<?x?xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %in_0 : f32
  } -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: FoldTensorCastProducerOp: invalid output for arith.mulf, linalg.elementwise, tensor.cast (unit-dim)
//| // KIND: invalid-output
//| // BLAME: canonicalize: FoldTensorCastProducerOp
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/folding, seed 301, batch 166, case 254
//| // CAUSE: invalid-output | FoldTensorCastProducerOp | needs=unit-dim untested=dynamic-size ops=linalg.structured,tensor.cast | 'linalg.elementwise' op inferred input/output operand #N has shape's dimension #N to be N, but found N
//| // FORMAT: 2
//| //
//| // 'linalg.elementwise' op inferred input/output operand #1 has shape's dimension #1 to be 2, but found 1
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<?x?x?xf32>, tensor<1x1x2xf32>) -> tensor<?x?x?xf32>, sym_name = "f"}> ({
//|   ^bb0(%arg0: tensor<?x?x?xf32>, %arg1: tensor<1x1x2xf32>):
//|     %0 = "tensor.cast"(%arg1) : (tensor<1x1x2xf32>) -> tensor<?x?x?xf32>
//|     %1 = "linalg.elementwise"(%0, %0, %arg0) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], kind = #linalg.elementwise_kind<mul>, operandSegmentSizes = array<i32: 2, 1>}> ({
//|     ^bb0(%arg2: f32, %arg3: f32, %arg4: f32):
//|       %2 = "arith.mulf"(%arg2, %arg3) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
//|       "linalg.yield"(%2) : (f32) -> ()
//|     }) : (tensor<?x?x?xf32>, tensor<?x?x?xf32>, tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
//|     "func.return"(%1) : (tensor<?x?x?xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
