// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))' | mlir-difftest compare %s -
//
// TITLE: shard-partition: wrong result for arith.maxui, linalg.generic, shard.shard, shard.sharding (negative-value)
// KIND: miscompile
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 1, batch 2, case 94
// OUTPUT: 22.1.8 with assertions=36649de8, 22.1.8=36649de8
// CAUSE: miscompile | shard-partition | needs=negative-value ops=arith.maxui,linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 on device (0) has a wrong value
// grid = 2
// input %arg0: tensor<2x2xi32> = [[2, 3], [1, 3]]
// input %arg1: tensor<2xi32> = [-2, -4]
// expected result 0 on device (0) = [-2, -4]
// actual   result 0 on device (0) = [1, 3]
// expected result 0 on device (1) = [-2, -4]
// actual   result 0 on device (1) = [1, 3]
// first difference at [0]: expected -2, actual 1

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x2xi32>, tensor<2xi32>) -> tensor<2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xi32>, %arg1: tensor<2xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
    %4 = "linalg.generic"(%1, %3) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      %6 = "arith.maxui"(%arg3, %arg2) : (i32, i32) -> i32
      "linalg.yield"(%6) : (i32) -> ()
    }) : (tensor<2x2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %5 = "shard.shard"(%4, %2) : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
    "func.return"(%5) : (tensor<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))' | mlir-difftest compare %s -
//| //
//| // TITLE: shard-partition: wrong result for arith.minui, linalg.generic, shard.shard, shard.sharding (negative-value)
//| // KIND: miscompile
//| // BLAME: shard-partition
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: shard/propagation, seed 11, batch 6, case 9
//| // OUTPUT: 22.1.8 with assertions=174b5c2a, 22.1.8=174b5c2a
//| // CAUSE: miscompile | shard-partition | needs=negative-value ops=arith.minui,linalg.reduction,linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 on device (0) has a wrong value
//| // grid = 2
//| // input %arg0: tensor<2x2xi32> = [[3, 4], [-1073741824, -3]]
//| // input %arg1: tensor<2xi32> = [-2, 16]
//| // expected result 0 on device (0) = [3, 4]
//| // actual   result 0 on device (0) = [-1073741824, -3]
//| // expected result 0 on device (1) = [3, 4]
//| // actual   result 0 on device (1) = [-1073741824, -3]
//| // first difference at [0]: expected 3, actual -1073741824
//|
//| "builtin.module"() ({
//|   "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
//|   "func.func"() <{function_type = (tensor<2x2xi32>, tensor<2xi32>) -> tensor<2xi32>, sym_name = "f"}> ({
//|   ^bb0(%arg0: tensor<2x2xi32>, %arg1: tensor<2xi32>):
//|     %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
//|     %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
//|     %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
//|     %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
//|     %4 = "linalg.generic"(%1, %3) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
//|     ^bb0(%arg2: i32, %arg3: i32):
//|       %6 = "arith.minui"(%arg2, %arg3) : (i32, i32) -> i32
//|       "linalg.yield"(%6) : (i32) -> ()
//|     }) : (tensor<2x2xi32>, tensor<2xi32>) -> tensor<2xi32>
//|     %5 = "shard.shard"(%4, %2) : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
//|     "func.return"(%5) : (tensor<2xi32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
