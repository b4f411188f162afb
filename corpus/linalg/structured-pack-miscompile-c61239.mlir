// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pack: wrong result for arith.minnumf, linalg.generic
// KIND: miscompile
// BLAME: structured.pack
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/padding, seed 1, batch 47, case 94
// OUTPUT: 22.1.8 with assertions=abe8566c, 22.1.8=abe8566c
// CAUSE: miscompile | structured.pack | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1xf32> = [2.0]
// input %arg1: tensor<f32> = 1.0
// expected result 0 = 1.0
// actual   result 0 = 0.0

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xf32>) outs(%arg1 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.minnumf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack %0 packed_sizes = [3] : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pack: new undefined behaviour for arith.divui, linalg.div_unsigned
//| // KIND: miscompile
//| // BLAME: structured.pack
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/padding, seed 11, batch 44, case 453
//| // OUTPUT: 22.1.8 with assertions=b8369648, 22.1.8=b8369648
//| // CAUSE: miscompile | structured.pack | needs=nothing ops=linalg.structured | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divui divides by zero
//| // input %arg0: tensor<2x2x2xi32> = [[[2, 3], [1, 3]], [[-2, -4], [-4, -1]]]
//| // input %arg1: tensor<2x2x2xi32> = [[[4, -4], [-2, 1]], [[-1, 4], [0, 1]]]
//| // expected result 0 = [[[2, 1431655764], [-2, 0]], [[1, 0], [0, 0]]]
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
//|     %0 = linalg.div_unsigned ins(%arg1, %arg0 : tensor<2x2x2xi32>, tensor<2x2x2xi32>) outs(%arg0 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
//|     return %0 : tensor<2x2x2xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.div_unsigned"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.pack %0 packed_sizes = [4, 0, 2] : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pack: new undefined behaviour for arith.divsi, linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.pack
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/padding, seed 11, batch 27, case 14
//| // OUTPUT: 22.1.8 with assertions=9d7a8c09, 22.1.8=9d7a8c09
//| // CAUSE: miscompile | structured.pack | needs=nothing ops=arith.divsi,linalg.structured | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divsi divides by zero
//| // input %arg0: tensor<2xi8> = [1, 2]
//| // input %arg1: tensor<2xi8> = [3, 4]
//| // expected result 0 = [1, 1]
//|
//| #map = affine_map<(d0) -> (d0)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>) -> tensor<2xi8> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<2xi8>) outs(%arg1 : tensor<2xi8>) {
//|     ^bb0(%in: i8, %out: i8):
//|       %1 = arith.divsi %in, %in : i8
//|       linalg.yield %1 : i8
//|     } -> tensor<2xi8>
//|     return %0 : tensor<2xi8>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.pack %0 packed_sizes = [4] : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pack: wrong result for arith.mulf, linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.pack
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/padding, seed 41, batch 74, case 9
//| // OUTPUT: 22.1.8 with assertions=7f582eeb, 22.1.8=7f582eeb
//| // CAUSE: miscompile | structured.pack | needs=nothing untested=rank-0 ops=arith.mulf,linalg.reduction,linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<3xf32> = [1.0, 2.0, 3.0]
//| // input %arg1: tensor<f32> = 4.0
//| // expected result 0 = 24.0
//| // actual   result 0 = 0.0
//| // native execution: the output does not lower to LLVM and run
//|
//| #map = affine_map<(d0) -> (d0)>
//| #map1 = affine_map<(d0) -> ()>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<3xf32>, %arg1: tensor<f32>) -> tensor<f32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<3xf32>) outs(%arg1 : tensor<f32>) {
//|     ^bb0(%in: f32, %out: f32):
//|       %1 = arith.mulf %in, %out : f32
//|       linalg.yield %1 : f32
//|     } -> tensor<f32>
//|     return %0 : tensor<f32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pack: wrong result for arith.minui, linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.pack
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/padding, seed 42, batch 47, case 110
//| // OUTPUT: 22.1.8 with assertions=6e930261, 22.1.8=6e930261
//| // CAUSE: miscompile | structured.pack | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<?xi32> = [2, 3, 1, 3, -2]
//| // input %arg1: tensor<i32> = -4
//| // expected result 0 = 1
//| // actual   result 0 = 0
//| // native execution: the output does not lower to LLVM and run
//|
//| #map = affine_map<(d0) -> (d0)>
//| #map1 = affine_map<(d0) -> ()>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<i32>) -> tensor<i32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg0 : tensor<?xi32>) outs(%arg1 : tensor<i32>) {
//|     ^bb0(%in: i32, %out: i32):
//|       %1 = arith.minui %in, %out : i32
//|       linalg.yield %1 : i32
//|     } -> tensor<i32>
//|     return %0 : tensor<i32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.pack: new undefined behaviour for arith.divui, linalg.elementwise
//| // KIND: miscompile
//| // BLAME: structured.pack
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/padding, seed 301, batch 150, case 542
//| // OUTPUT: 22.1.8 with assertions=d3169ed2, 22.1.8=d3169ed2
//| // CAUSE: miscompile | structured.pack | needs=nothing ops=linalg.structured | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divui divides by zero
//| // input %arg0: tensor<?xi32> = [2, 3, 1]
//| // input %arg1: tensor<?xi32> = [3, -2, -4]
//| // input %arg2: tensor<?xi32> = [-4, -1, 4]
//| // expected result 0 = [0, 0, 0]
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<?xi32>, tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<?xi32>, %arg2: tensor<?xi32>, %arg3: tensor<?xi32>):
//|     %2 = "linalg.elementwise"(%arg1, %arg2, %arg3) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], kind = #linalg.elementwise_kind<div_unsigned>, operandSegmentSizes = array<i32: 2, 1>}> ({
//|     ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
//|       %3 = "arith.divui"(%arg4, %arg5) : (i32, i32) -> i32
//|       "linalg.yield"(%3) : (i32) -> ()
//|     }) : (tensor<?xi32>, tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
//|     "func.return"(%2) : (tensor<?xi32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.elementwise"]}> : (!transform.any_op) -> !transform.any_op
//|     %1 = "transform.structured.pack"(%0) <{static_packed_sizes = array<i64: 2>}> : (!transform.any_op) -> !transform.any_op
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
