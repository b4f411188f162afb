// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_reduction_using_forall: invalid output for arith.addi, linalg.generic, tensor.extract_slice
// KIND: invalid-output
// BLAME: structured.tile_reduction_using_forall
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/reductions, seed 13, batch 16, case 224
// CAUSE: invalid-output | structured.tile_reduction_using_forall | needs=nothing untested=dynamic-size ops=linalg.reduction,linalg.structured,tensor.extract_slice | 'linalg.reduce' op init dimensions N doesn't match input dimensions after reduction N
// FORMAT: 2
//
// 'linalg.reduce' op init dimensions [-9223372036854775808] doesn't match input dimensions after reduction [2]

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<2x3xi32>) -> tensor<?xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %extracted_slice = tensor.extract_slice %arg1[0, 0] [%c2, %c3] [%c1, 1] : tensor<2x3xi32> to tensor<?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%extracted_slice : tensor<?x?xi32>) outs(%arg0 : tensor<?xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %out, %in : i32
      linalg.yield %1 : i32
    } -> tensor<?xi32>
    return %0 : tensor<?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
