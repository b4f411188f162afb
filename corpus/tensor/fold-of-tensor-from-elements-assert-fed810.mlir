// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tensor.from_elements: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for ub.poison (poison)
// KIND: assert
// BLAME: canonicalize: fold of tensor.from_elements
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#178818
// ORIGIN: linalg/subsets, seed 2, batch 189, case 281
// CAUSE: assert | fold of tensor.from_elements | needs=poison ops=tensor.from_elements frame=tensor::FromElementsOp::fold | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f() -> tensor<i8> {
  %0 = ub.poison : i8
  %from_elements = tensor.from_elements %0 : tensor<i8>
  return %from_elements : tensor<i8>
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(linalg-detensorize{aggressive-mode}))'
//| //
//| // TITLE: DetensorizeGenericOp: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for linalg.generic, ub.poison (poison)
//| // KIND: assert
//| // BLAME: linalg-detensorize: DetensorizeGenericOp
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: linalg/rewriting, seed 1, batch 115, case 753
//| // CAUSE: assert | DetensorizeGenericOp | needs=poison untested=rank-0 ops=linalg.structured frame=tensor::FromElementsOp::fold | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| #map = affine_map<() -> ()>
//| func.func @f(%arg0: tensor<i32>) -> tensor<i32> {
//|   %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg0 : tensor<i32>) {
//|   ^bb0(%out: i32):
//|     %1 = ub.poison : i32
//|     linalg.yield %1 : i32
//|   } -> tensor<i32>
//|   return %0 : tensor<i32>
//| }
