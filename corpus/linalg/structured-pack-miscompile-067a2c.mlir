// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pack: wrong result for arith.remui, linalg.generic, linalg.index, tensor.extract (loop-index)
// KIND: miscompile
// BLAME: structured.pack
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#220505
// ORIGIN: linalg/padding, seed 1, batch 47, case 104
// OUTPUT: 22.1.8 with assertions=43748dac, 22.1.8=43748dac
// CAUSE: miscompile | structured.pack | needs=loop-index ops=arith.remui,linalg.structured,tensor.extract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2xi32> = [[2, 1], [1, 0]]
// input %arg1: tensor<3xi32> = [0, 0, 0]
// input %arg2: index = 1
// input %arg3: index = 2
// expected result 0 = [1, 0, 1]
// actual   result 0 = [1, 1, 0]
// first difference at [1]: expected 0, actual 1

#map = affine_map<(d0) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<3xi32>, %arg2: index, %arg3: index) -> tensor<3xi32> {
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : tensor<3xi32>) {
    ^bb0(%out: i32):
      %1 = linalg.index 0 : index
      %2 = arith.remui %1, %arg3 : index
      %extracted = tensor.extract %arg0[%arg2, %2] : tensor<2x2xi32>
      linalg.yield %extracted : i32
    } -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.pack: new undefined behaviour for arith.minnumf, arith.muli, linalg.generic, linalg.index (loop-index)
//| // KIND: miscompile
//| // BLAME: structured.pack
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/padding, seed 301, batch 40, case 14
//| // OUTPUT: 22.1.8 with assertions=5116395d, 22.1.8=5116395d
//| // CAUSE: miscompile | structured.pack | needs=loop-index untested=rank-0 ops=linalg.reduction,linalg.structured,tensor.extract | undefined
//| // CAUSE: miscompile | structured.pack | needs=nothing untested=loop-index,rank-0 ops=linalg.reduction,linalg.structured,tensor.extract | undefined
//| // CAUSE: miscompile | structured.pack | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | value
//| // FORMAT: 2
//| //
//| // new undefined behaviour: tensor.extract is out of bounds
//| // input %arg0: tensor<5xf32> = [-2.0, 4.0, 2.0, 0.0, -2.0]
//| // input %arg1: tensor<f32> = -2.0
//| // input %arg2: tensor<9xf32> = [0.0, 0.0, 1.0, 4.0, -3.0, -4.0, -3.0, -4.0, 0.0]
//| // input %arg3: index = 2
//| // expected result 0 = -3.0
//|
//| #map = affine_map<(d0) -> (d0)>
//| #map1 = affine_map<(d0) -> ()>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<5xf32>, %arg1: tensor<f32>, %arg2: tensor<9xf32>, %arg3: index) -> tensor<f32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<5xf32>) outs(%arg1 : tensor<f32>) {
//|     ^bb0(%in: f32, %out: f32):
//|       %1 = linalg.index 0 : index
//|       %2 = arith.muli %1, %arg3 : index
//|       %extracted = tensor.extract %arg2[%2] : tensor<9xf32>
//|       %3 = arith.minnumf %extracted, %out : f32
//|       linalg.yield %3 : f32
//|     } -> tensor<f32>
//|     return %0 : tensor<f32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }
