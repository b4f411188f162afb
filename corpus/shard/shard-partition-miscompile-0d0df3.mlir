// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))' | mlir-difftest compare %s -
//
// TITLE: shard-partition: new poison for arith.muli, linalg.generic, shard.shard, shard.sharding (flags, negative-value, zero)
// KIND: miscompile
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/partition, seed 2, batch 211, case 2
// OUTPUT: 22.1.8 with assertions=3b17875a, 22.1.8=3b17875a
// CAUSE: miscompile | shard-partition | needs=flags,negative-value,zero ops=arith.muli,linalg.reduction,linalg.structured | poison
// FORMAT: 2
//
// result 0 on device (0) is poison where the source defines it
// grid = 2
// input %arg0: tensor<4x4xi32> = [[0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, -1, 2]]
// input %arg1: tensor<4xi32> = [2, 0, 0, 2]
// expected result 0 on device (0) = [0, 0, 0, 0]
// actual   result 0 on device (0) = [0, 0, 0, poison]
// expected result 0 on device (1) = [0, 0, 0, 0]
// actual   result 0 on device (1) = [0, 0, 0, poison]
// first difference at [3]: expected 0, actual poison

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<4x4xi32>, tensor<4xi32>) -> tensor<4xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x4xi32>, %arg1: tensor<4xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<4x4xi32>, !shard.sharding) -> tensor<4x4xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<4xi32>, !shard.sharding) -> tensor<4xi32>
    %4 = "linalg.generic"(%1, %3) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      %6 = "arith.muli"(%arg2, %arg3) <{overflowFlags = #arith.overflow<nuw>}> : (i32, i32) -> i32
      "linalg.yield"(%6) : (i32) -> ()
    }) : (tensor<4x4xi32>, tensor<4xi32>) -> tensor<4xi32>
    %5 = "shard.shard"(%4, %2) : (tensor<4xi32>, !shard.sharding) -> tensor<4xi32>
    "func.return"(%5) : (tensor<4xi32>) -> ()
  }) : () -> ()
}) : () -> ()
