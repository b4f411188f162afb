// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pad_tiling_interface: wrong result for arith.mulf, linalg.generic
// KIND: miscompile
// BLAME: structured.pad_tiling_interface
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/padding, seed 11, batch 27, case 86
// OUTPUT: 22.1.8 with assertions=20d680cf, 22.1.8=20d680cf
// CAUSE: miscompile | structured.pad_tiling_interface | needs=nothing untested=rank-0 ops=arith.mulf,linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2xf32> = [-2.0, 4.0]
// input %arg1: tensor<f32> = 2.0
// expected result 0 = -16.0
// actual   result 0 = -0.0
// native execution: confirms the wrong value

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<2xf32>) outs(%arg1 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.mulf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pad_tiling_interface: new undefined behaviour for arith.divsi, linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.pad_tiling_interface
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/padding, seed 13, batch 27, case 24
//| // OUTPUT: 22.1.8 with assertions=a8eb49a5, 22.1.8=a8eb49a5
//| // CAUSE: miscompile | structured.pad_tiling_interface | needs=nothing ops=arith.divsi,linalg.structured | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divsi divides by zero
//| // input %arg0: tensor<3xi32> = [2, 3, 1]
//| // expected result 0 = [1, 1, 1]
//|
//| #map = affine_map<(d0) -> (d0)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<3xi32>) -> tensor<3xi32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : tensor<3xi32>, tensor<3xi32>) outs(%arg0 : tensor<3xi32>) {
//|     ^bb0(%in: i32, %in_0: i32, %out: i32):
//|       %1 = arith.divsi %in, %in_0 : i32
//|       linalg.yield %1 : i32
//|     } -> tensor<3xi32>
//|     return %0 : tensor<3xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [2] pad_to_multiple_of : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }
