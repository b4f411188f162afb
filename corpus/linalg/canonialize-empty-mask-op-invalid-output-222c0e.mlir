// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: CanonializeEmptyMaskOp: invalid output for linalg.generic, tensor.cast (dynamic-size)
// KIND: invalid-output
// BLAME: apply_patterns.canonicalization: CanonializeEmptyMaskOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 62, batch 233, case 217
// CAUSE: invalid-output | CanonializeEmptyMaskOp | needs=dynamic-size ops=linalg.structured,tensor.cast | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<2x?xf32>) -> tensor<2x?xf32> {
    %cast = tensor.cast %arg0 : tensor<2x2xf32> to tensor<2x?xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x?xf32>) outs(%cast : tensor<2x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x?xf32>
    return %0 : tensor<2x?xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [4, [4]] : !transform.any_op
    %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %1 {
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.yield 
  }
}
