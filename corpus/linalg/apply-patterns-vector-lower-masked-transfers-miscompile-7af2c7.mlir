// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.vectorize: new undefined behaviour for arith.addf, arith.mulf, linalg.matvec
// KIND: miscompile
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/vectorizing, seed 43, batch 125, case 191
// OUTPUT: 22.1.8 with assertions=dc8515b9, 22.1.8=dc8515b9
// CAUSE: miscompile | apply_patterns.vector.lower_masked_transfers | needs=nothing ops=linalg.reduction,linalg.structured | undefined
// CAUSE: miscompile | structured.vectorize | needs=nothing ops=linalg.reduction,linalg.structured | undefined
// CAUSE: miscompile | structured.vectorize | needs=nothing ops=linalg.reduction,linalg.structured | poison
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_read is out of bounds
// vscale = 2
// input %arg0: tensor<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
// input %arg1: tensor<2xf32> = [-2.0, -2.0]
// input %arg2: tensor<2xf32> = [0.0, 0.0]
// expected result 0 = [-4.0, -4.0]

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
    %0 = linalg.matvec ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2xf32>) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.matvec"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [2, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.structured.vectorize %tiled_linalg_op vector_sizes [2, [1]] : !transform.any_op
    %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %1 {
      transform.apply_patterns.vector.lower_masked_transfers
    } : !transform.any_op
    transform.yield 
  }
}
