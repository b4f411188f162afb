// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}))'
//
// TITLE: affine-super-vectorize: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for affine.for, arith.minui
// KIND: assert
// BLAME: affine-super-vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/affine-loops, seed 1, batch 116, case 90
// CAUSE: assert | affine-super-vectorize | needs=nothing ops=affine.for,arith.minui frame=arith::getIdentityValueAttr | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: hang | affine-super-vectorize | needs=nothing ops=affine.for,arith.minui | does not finish
// CAUSE: invalid-output | affine-super-vectorize | needs=nothing ops=affine.for,arith.minui | arith.constant loses attribute value
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: index) -> index {
  %0 = affine.for %arg1 = -1 to 2 iter_args(%arg2 = %arg0) -> (index) {
    %1 = arith.minui %arg2, %arg1 : index
    affine.yield %1 : index
  }
  return %0 : index
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.tile_reduction_using_for: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for arith.minui, linalg.reduce
//| // KIND: assert
//| // BLAME: structured.tile_reduction_using_for
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/reductions, seed 2, batch 266, case 145
//| // CAUSE: assert | structured.tile_reduction_using_for | needs=nothing untested=rank-0 ops=arith.minui,linalg.reduction,linalg.structured frame=arith::getIdentityValueAttr | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // CAUSE: hang | structured.tile_reduction_using_for | needs=nothing untested=rank-0 ops=arith.minui,linalg.reduction,linalg.structured | does not finish
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2xindex>, %arg1: tensor<index>) -> tensor<index> {
//|     %reduced = linalg.reduce ins(%arg0 : tensor<2xindex>) outs(%arg1 : tensor<index>) dimensions = [0]
//|       (%in: index, %init: index) {
//|         %0 = arith.minui %in, %init : index
//|         linalg.yield %0 : index
//|       }
//|     return %reduced : tensor<index>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.reduce"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }
