// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pack_greedily: wrong result for arith.maxnumf, linalg.generic (negative-value, unit-dim)
// KIND: miscompile
// BLAME: structured.pack_greedily
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/restructuring, seed 46, batch 62, case 178
// OUTPUT: 22.1.8 with assertions=53c32413, 22.1.8=53c32413
// CAUSE: miscompile | structured.pack_greedily | needs=negative-value,unit-dim ops=linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1x2xf32> = [[-2.0, 4.0]]
// input %arg1: tensor<1x1xf32> = [[2.0]]
// expected result 0 = [[-2.0, 4.0]]
// actual   result 0 = [[0.0, 4.0]]
// first difference at [0, 0]: expected -2.0, actual 0.0
// native execution: the output does not lower to LLVM and run

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x2xf32>, %arg1: tensor<1x1xf32>) -> tensor<1x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<1x1xf32>, tensor<1x2xf32>) outs(%arg0 : tensor<1x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.maxnumf %in_0, %out : f32
      linalg.yield %1 : f32
    } -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [3, 3, 2] matmul_inner_dims_order = [2, 0, 1] : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.pack_greedily: wrong result for arith.minui, linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.pack_greedily
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/restructuring, seed 301, batch 162, case 943
//| // OUTPUT: 22.1.8 with assertions=eb0d6f30, 22.1.8=eb0d6f30
//| // CAUSE: miscompile | structured.pack_greedily | needs=nothing ops=linalg.reduction,linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<1x2xi32> = [[2, 3]]
//| // input %arg1: tensor<2x2xi32> = [[1, 3], [-2, -4]]
//| // input %arg2: tensor<2x1xi32> = [[-4], [-1]]
//| // expected result 0 = [[1], [-4]]
//| // actual   result 0 = [[0], [0]]
//| // first difference at [0, 0]: expected 1, actual 0
//|
//| #map = affine_map<(d0, d1, d2) -> (d0, d2)>
//| #map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
//| #map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<1x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2x1xi32>) -> tensor<2x1xi32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x1xi32>) {
//|     ^bb0(%in: i32, %in_0: i32, %out: i32):
//|       %1 = arith.minui %out, %in_0 : i32
//|       linalg.yield %1 : i32
//|     } -> tensor<2x1xi32>
//|     return %0 : tensor<2x1xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %2 = transform.structured.pack_greedily %1 matmul_packed_sizes = [3, 1, 3] matmul_inner_dims_order = [2, 0, 1] : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }
