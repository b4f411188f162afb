// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.flatten_elementwise: new undefined behaviour for linalg.generic
// KIND: miscompile
// BLAME: structured.flatten_elementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#211203
// ORIGIN: linalg/restructuring, seed 5, batch 44, case 101
// OUTPUT: 22.1.8 with assertions=d6ff6b7e, 22.1.8=d6ff6b7e
// CAUSE: miscompile | structured.flatten_elementwise | needs=nothing ops=linalg.structured | undefined
// FORMAT: 2
//
// new undefined behaviour: tensor.collapse_shape gets sizes 2 and 1, which have to be equal
// input %arg0: tensor<2xi32> = [2, 3]
// input %arg1: tensor<1x2xf32> = [[2.0, 0.0]]
// expected result 0 = [[2.0, 0.0]]

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<1x2xf32>) -> tensor<1x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2xi32>) outs(%arg1 : tensor<1x2xf32>) {
    ^bb0(%in: i32, %out: f32):
      linalg.yield %out : f32
    } -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
