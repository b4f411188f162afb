// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.split_reduction: wrong result for arith.addf, linalg.generic (computed-index)
// KIND: miscompile
// BLAME: structured.split_reduction
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/reductions, seed 4, batch 102, case 175
// OUTPUT: 22.1.8=224c0b5a
// CAUSE: miscompile | structured.split_reduction | needs=computed-index ops=linalg.reduction,linalg.structured | value
// CAUSE: assert | structured.split_reduction | needs=computed-index ops=linalg.reduction,linalg.structured frame=AffineMap::getDimPosition | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: assert | structured.split_reduction | needs=computed-index untested=rank-0 ops=linalg.reduction,linalg.structured frame=AffineMap::getDimPosition | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x3xf32> = [[-2.0, 4.0, 2.0], [0.0, -2.0, -2.0]]
// input %arg1: tensor<2x2xf32> = [[0.0, 0.0], [1.0, 4.0]]
// input %arg2: tensor<2xf32> = [-3.0, -4.0]
// expected result 0 = [-3.0, -1.0]
// actual   result 0 = [any, 8.0]
// first difference at [1]: expected -1.0, actual 8.0

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x3xf32>, %arg2: tensor<2x2xf32>, %arg3: tensor<2xf32>):
    %2 = "linalg.generic"(%arg1, %arg2, %arg3) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, 0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg4: f32, %arg5: f32, %arg6: f32):
      %3 = "arith.addf"(%arg6, %arg5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) : (tensor<2x3xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>
    "func.return"(%2) : (tensor<2xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
    %1:4 = "transform.structured.split_reduction"(%0) <{insert_split_dimension = 0 : i64, split_factor = 3 : i64, use_alloc}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.split_reduction: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for arith.addi, linalg.generic (computed-index)
//| // KIND: assert
//| // BLAME: structured.split_reduction
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
//| // ORIGIN: linalg/reductions, seed 1, batch 208, case 451
//| // CAUSE: assert | structured.split_reduction | needs=computed-index untested=rank-0 ops=linalg.reduction,linalg.structured frame=AffineMap::getDimPosition | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // CAUSE: invalid-output | structured.split_reduction | needs=computed-index untested=rank-0,unit-dim ops=linalg.reduction,linalg.structured | 'tensor.expand_shape' op expected dimension N of collapsed type to be static value of N
//| // CAUSE: invalid-output | structured.split_reduction | needs=computed-index untested=rank-0 ops=linalg.reduction,linalg.structured | 'tensor.expand_shape' op expected dimension N of collapsed type to be static value of N
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<1x3xi32>, tensor<i32>) -> tensor<i32>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<1x3xi32>, %arg2: tensor<i32>):
//|     %2 = "linalg.generic"(%arg1, %arg2) <{indexing_maps = [affine_map<(d0) -> (0, d0)>, affine_map<(d0) -> ()>], iterator_types = [#linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
//|     ^bb0(%arg3: i32, %arg4: i32):
//|       %3 = "arith.addi"(%arg4, %arg3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
//|       "linalg.yield"(%3) : (i32) -> ()
//|     }) : (tensor<1x3xi32>, tensor<i32>) -> tensor<i32>
//|     "func.return"(%2) : (tensor<i32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
//|     %1:4 = "transform.structured.split_reduction"(%0) <{inner_parallel, insert_split_dimension = 0 : i64, split_factor = 3 : i64}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
