// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: FoldDuplicateInputBbArgs: wrong result for arith.addi, linalg.generic
// KIND: miscompile
// BLAME: apply_patterns.linalg.erase_unnecessary_inputs: FoldDuplicateInputBbArgs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 272, case 296
// OUTPUT: 22.1.8 with assertions=573a8af0, 22.1.8=573a8af0
// CAUSE: miscompile | FoldDuplicateInputBbArgs | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2xi8> = [-3, 0]
// input %arg1: tensor<i8> = -1
// expected result 0 = -3
// actual   result 0 = -4
// native execution: confirms the wrong value

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<i8>) -> tensor<i8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<2xi8>, tensor<i8>) outs(%arg1 : tensor<i8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      %1 = arith.addi %out, %in_0 : i8
      linalg.yield %1 : i8
    } -> tensor<i8>
    return %0 : tensor<i8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.erase_unnecessary_inputs
    } : !transform.any_op
    transform.yield 
  }
}
