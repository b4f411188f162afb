// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: VectorizationPattern: wrong result for arith.andi, arith.ori, linalg.conv_1d
// KIND: miscompile
// BLAME: structured.vectorize_children_and_apply_patterns: VectorizationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/vectorizing, seed 11, batch 45, case 187
// OUTPUT: 22.1.8 with assertions=d18f3255, 22.1.8=d18f3255
// CAUSE: miscompile | VectorizationPattern | needs=nothing untested=boolean,unit-dim ops=linalg.convolution,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2xi1> = [1, 1]
// input %arg1: tensor<1xi1> = [0]
// expected result 0 = [1]
// actual   result 0 = [0]
// first difference at [0]: expected 1, actual 0

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xi1>, %arg1: tensor<1xi1>) -> tensor<1xi1> {
    %0 = linalg.conv_1d ins(%arg0, %arg0 : tensor<2xi1>, tensor<2xi1>) outs(%arg1 : tensor<1xi1>) -> tensor<1xi1>
    return %0 : tensor<1xi1>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: VectorizationPattern: wrong result for tensor.insert_slice
//| // KIND: miscompile
//| // BLAME: structured.vectorize_children_and_apply_patterns: VectorizationPattern
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/vectorizing, seed 11, batch 21, case 34
//| // OUTPUT: 22.1.8 with assertions=caa6b1a7, 22.1.8=caa6b1a7
//| // CAUSE: miscompile | VectorizationPattern | needs=nothing ops=tensor.insert_slice | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2x1x3x9xf32> = [[[[-2.0, 4.0, 2.0, 0.0, -2.0, -2.0, 0.0, 0.0, 1.0], [4.0, -3.0, -4.0, -3.0, -4.0, 0.0, 2.0, -1.0, 4.0], [1.0, 2.0, -2.0, -3.0, -1.0, 3.0, 3.0, -4.0, -3.0]]], [[[-2.0, 1.0, -1.0, 3.0, 1.0, -4.0, 0.0, 0.0, 0.0], [3.0, 4.0, 1.0, -1.0, -1.0, -2.0, 1.0, 0.0, -2.0], [-2.0, -4.0, 1.0, -1.0, -4.0, 4.0, 2.0, 4.0, 0.0]]]]
//| // input %arg1: tensor<2x3x9xf32> = [[[-1.0, -2.0, 1.0, 0.0, 3.0, 2.0, 2.0, 4.0, -4.0], [-3.0, -4.0, 0.0, 3.0, 1.0, -4.0, -1.0, 3.0, 2.0], [-3.0, 0.0, 0.0, 1.0, -1.0, 2.0, -2.0, -2.0, -4.0]], [[-4.0, -1.0, 2.0, 3.0, -2.0, 3.0, 4.0, 4.0, 2.0], [0.0, -1.0, -1.0, -3.0, 2.0, -4.0, -3.0, -3.0, 3.0], [1.0, -2.0, 4.0, -3.0, 1.0, 0.0, -1.0, -2.0, 0.0]]]
//| // expected result 0 = [[[[-1.0, -2.0, 1.0, 0.0, 3.0, 2.0, 2.0, 4.0, -4.0], [-3.0, -4.0, 0.0, 3.0, 1.0, -4.0, -1.0, 3.0, 2.0], [-3.0, 0.0, 0.0, 1.0, -1.0, 2.0, -2.0, -2.0, -4.0]]], [[[-4.0, -1.0, 2.0, 3.0, -2.0, 3.0, 4.0, 4.0, 2.0], [0.0, -1.0, -1.0, -3.0, 2.0, -4.0, -3.0, -3.0, 3.0], [1.0, -2.0, 4.0, -3.0, 1.0, 0.0, -1.0, -2.0, 0.0]]]]
//| // actual   result 0 = [[[[-1.0, -2.0, 1.0, 0.0, 3.0, 2.0, 2.0, 4.0, -4.0], [-3.0, -4.0, 0.0, 3.0, 1.0, -4.0, -1.0, 3.0, 2.0], [-3.0, 0.0, 0.0, 1.0, -1.0, 2.0, -2.0, -2.0, -4.0]]], [[[-2.0, 1.0, -1.0, 3.0, 1.0, -4.0, 0.0, 0.0, 0.0], [3.0, 4.0, 1.0, -1.0, -1.0, -2.0, 1.0, 0.0, -2.0], [-2.0, -4.0, 1.0, -1.0, -4.0, 4.0, 2.0, 4.0, 0.0]]]]
//| // first difference at [1, 0, 0, 0]: expected -4.0, actual -2.0
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x1x3x9xf32>, %arg1: tensor<2x3x9xf32>) -> tensor<2x1x3x9xf32> {
//|     %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0, 0, 0] [2, 1, 3, 9] [1, 1, 1, 1] : tensor<2x3x9xf32> into tensor<2x1x3x9xf32>
//|     return %inserted_slice : tensor<2x1x3x9xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: VectorizationPattern: wrong result for arith.addi, linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.vectorize_children_and_apply_patterns: VectorizationPattern
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/vectorizing, seed 11, batch 45, case 480
//| // OUTPUT: 22.1.8 with assertions=c5401418, 22.1.8=c5401418
//| // CAUSE: miscompile | VectorizationPattern | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i8 = -3
//| // input %arg1: tensor<2xi8> = [0, -1]
//| // input %arg2: tensor<i8> = 0
//| // expected result 0 = -6
//| // actual   result 0 = -3
//| // native execution: confirms the wrong value
//|
//| #map = affine_map<(d0) -> (d0)>
//| #map1 = affine_map<(d0) -> ()>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: i8, %arg1: tensor<2xi8>, %arg2: tensor<i8>) -> tensor<i8> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg1 : tensor<2xi8>) outs(%arg2 : tensor<i8>) {
//|     ^bb0(%in: i8, %out: i8):
//|       %1 = arith.addi %out, %arg0 : i8
//|       linalg.yield %1 : i8
//|     } -> tensor<i8>
//|     return %0 : tensor<i8>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }
