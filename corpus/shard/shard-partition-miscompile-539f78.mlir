// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))' | mlir-difftest compare %s -
//
// TITLE: shard-partition: wrong result for arith.andi, linalg.generic, shard.shard, shard.sharding
// KIND: miscompile
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#192381
// ORIGIN: shard/partition, seed 1, batch 31, case 293
// OUTPUT: 22.1.8 with assertions=46bb5534, 22.1.8=46bb5534
// CAUSE: miscompile | shard-partition | needs=nothing ops=arith.andi,linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 on device (0) has a wrong value
// grid = 2
// input %arg0: tensor<1x2x2xi32> = [[[2, 3], [1, 3]]]
// input %arg1: tensor<1x2xi32> = [[-2, -4]]
// expected result 0 on device (0) = [[2, 0]]
// actual   result 0 on device (0) = [[5, 3]]
// expected result 0 on device (1) = [[2, 0]]
// actual   result 0 on device (1) = [[5, 3]]
// first difference at [0, 0]: expected 2, actual 5

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<1x2x2xi32>, tensor<1x2xi32>) -> tensor<1x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x2xi32>, %arg1: tensor<1x2xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<1x2x2xi32>, !shard.sharding) -> tensor<1x2x2xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<1x2xi32>, !shard.sharding) -> tensor<1x2xi32>
    %4 = "linalg.generic"(%1, %3) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      %6 = "arith.andi"(%arg2, %arg3) : (i32, i32) -> i32
      "linalg.yield"(%6) : (i32) -> ()
    }) : (tensor<1x2x2xi32>, tensor<1x2xi32>) -> tensor<1x2xi32>
    %5 = "shard.shard"(%4, %2) : (tensor<1x2xi32>, !shard.sharding) -> tensor<1x2xi32>
    "func.return"(%5) : (tensor<1x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
