// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.flatten_elementwise: wrong result for arith.trunci, linalg.generic
// KIND: miscompile
// BLAME: structured.flatten_elementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/restructuring, seed 6, batch 51, case 199
// OUTPUT: 22.1.8 with assertions=aed0a098, 22.1.8=aed0a098
// CAUSE: miscompile | structured.flatten_elementwise | needs=nothing untested=mixed-types ops=linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2x2xi32> = [[[2, 3], [1, 3]], [[-2, -4], [-4, -1]]]
// input %arg1: tensor<2x2x2xi8> = [[[0, -4], [-2, -4]], [[3, 2], [0, -4]]]
// expected result 0 = [[[2, 1], [3, 3]], [[-2, -4], [-4, -1]]]
// actual   result 0 = [[[2, 3], [1, 3]], [[-2, -4], [-4, -1]]]
// first difference at [0, 0, 1]: expected 1, actual 3
// native execution: confirms the wrong value

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2x2xi8>) -> tensor<2x2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x2xi32>) outs(%arg1 : tensor<2x2x2xi8>) {
    ^bb0(%in: i32, %out: i8):
      %1 = arith.trunci %in : i32 to i8
      linalg.yield %1 : i8
    } -> tensor<2x2x2xi8>
    return %0 : tensor<2x2x2xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
