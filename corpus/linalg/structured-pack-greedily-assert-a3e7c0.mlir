// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pack_greedily: assertion '!empty()' in llvm::SmallVectorTemplateCommon::back for arith.addi, linalg.generic
// KIND: assert
// BLAME: structured.pack_greedily
// AFFECTS: 22.1.8 with assertions, 21.1.8
// UPSTREAM: llvm/llvm-project#218947
// ORIGIN: linalg/restructuring, seed 2, batch 22, case 158
// CAUSE: assert | structured.pack_greedily | needs=nothing ops=linalg.reduction,linalg.structured | assertion '!empty()' in llvm::SmallVectorTemplateCommon::back
// FORMAT: 2
//
// assertion '!empty()' in llvm::SmallVectorTemplateCommon::back

#map = affine_map<(d0, d1, d2) -> (d1, d0 + d2 * 2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x3xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<1xi8>) -> tensor<1xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x3xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<1xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      %1 = arith.addi %out, %in : i8
      linalg.yield %1 : i8
    } -> tensor<1xi8>
    return %0 : tensor<1xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [2, 3, 1] matmul_inner_dims_order = [1, 2, 0] : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.pack_greedily: assertion '!empty()' in llvm::SmallVectorTemplateCommon::back for arith.maxsi, linalg.pooling_nchw_max
//| // KIND: assert
//| // BLAME: structured.pack_greedily
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/restructuring, seed 11, batch 12, case 100
//| // CAUSE: assert | structured.pack_greedily | needs=nothing untested=unit-dim ops=linalg.convolution,linalg.structured | assertion '!empty()' in llvm::SmallVectorTemplateCommon::back
//| // CAUSE: invalid-output | structured.pack_greedily | needs=nothing untested=unit-dim ops=linalg.convolution,linalg.structured | 'linalg.generic' op invalid indexing maps are non-invertible: ((dN, dN, dN, dN, dN, dN) -> (dN, dN, dN + dN, dN + dN * N, dN, dN, dN, dN, dN, dN))
//| // FORMAT: 2
//| //
//| // assertion '!empty()' in llvm::SmallVectorTemplateCommon::back
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<1x2x2x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x2x2x1xi32>) -> tensor<1x2x2x1xi32> {
//|     %0 = linalg.pooling_nchw_max {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x2x2x1xi32>, tensor<1x1xi32>) outs(%arg2 : tensor<1x2x2x1xi32>) -> tensor<1x2x2x1xi32>
//|     return %0 : tensor<1x2x2x1xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.pooling_nchw_max"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [1, 1, 2] matmul_inner_dims_order = [2, 1, 0] : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }
