// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_reduction_using_for: invalid output for arith.addi, linalg.reduce, tensor.cast (dynamic-size)
// KIND: invalid-output
// BLAME: structured.tile_reduction_using_for
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7
// ORIGIN: linalg/reductions, seed 1, batch 208, case 153
// CAUSE: invalid-output | structured.tile_reduction_using_for | needs=dynamic-size ops=linalg.reduction,linalg.structured,tensor.cast | 'linalg.reduce' op init dimensions N doesn't match input dimensions after reduction N
// FORMAT: 2
//
// 'linalg.reduce' op init dimensions [-9223372036854775808] doesn't match input dimensions after reduction [2]

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<2x2x2xi32>) -> tensor<?xi32> {
    %cast = tensor.cast %arg1 : tensor<2x2x2xi32> to tensor<2x?x2xi32>
    %reduced = linalg.reduce { arith.addi {overflowFlags = #arith.overflow<none>} } ins(%cast : tensor<2x?x2xi32>) outs(%arg0 : tensor<?xi32>) dimensions = [0, 2] 
    return %reduced : tensor<?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.reduce"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [3, 0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
