// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pack: wrong result for linalg.generic (computed-index)
// KIND: miscompile
// BLAME: structured.pack
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/padding, seed 4, batch 67, case 531
// OUTPUT: 22.1.8=142eb59f
// CAUSE: miscompile | structured.pack | needs=computed-index ops=linalg.structured | value
// CAUSE: assert | structured.pack | needs=computed-index ops=linalg.structured frame=libMLIR.so+90f | assertion 'num results invariant violation' in llvm::FailureOr
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2xi32> = [2, 3]
// input %arg1: tensor<2x3xi32> = [[1, 3, -2], [-4, -4, -1]]
// expected result 0 = [1, -1]
// actual   result 0 = [1, -4]
// first difference at [1]: expected -1, actual -4

#map = affine_map<(d0) -> (d0, d0 * 2)>
#map1 = affine_map<(d0) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<2x3xi32>) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg1 : tensor<2x3xi32>) outs(%arg0 : tensor<2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.pack: assertion 'num results invariant violation' in llvm::FailureOr for linalg.generic (computed-index)
//| // KIND: assert
//| // BLAME: structured.pack
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: linalg/padding, seed 3, batch 164, case 6
//| // CAUSE: assert | structured.pack | needs=computed-index ops=linalg.structured frame=libMLIR.so+90f | assertion 'num results invariant violation' in llvm::FailureOr
//| // FORMAT: 2
//| //
//| // assertion 'num results invariant violation' in llvm::FailureOr
//|
//| #map = affine_map<(d0) -> (d0)>
//| #map1 = affine_map<(d0) -> (d0, d0 * 2)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<2x3xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<2xi32>, tensor<2x3xi32>) outs(%arg2 : tensor<2xi32>) {
//|     ^bb0(%in: i32, %in_0: i32, %out: i32):
//|       linalg.yield %in : i32
//|     } -> tensor<2xi32>
//|     return %0 : tensor<2xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }
