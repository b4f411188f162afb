// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: assertion 'combinerOps.size() == 1' in linalg::createDestinationPassingStyleInitOperand for linalg.generic, shard.shard, shard.sharding
// KIND: assert
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/partition, seed 1, batch 93, case 306
// CAUSE: assert | shard-partition | needs=nothing ops=linalg.reduction,linalg.structured frame=linalg::createDestinationPassingStyleInitOperand | assertion 'combinerOps.size() == 1' in linalg::createDestinationPassingStyleInitOperand
// CAUSE: crash | shard-partition | needs=nothing ops=linalg.reduction,linalg.structured frame=shard::ShardingInterface::partition | SIGABRT in shard::ShardingInterface::partition
// FORMAT: 2
//
// assertion 'combinerOps.size() == 1' in linalg::createDestinationPassingStyleInitOperand

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x3x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x3x2xi32>, %arg1: tensor<2x2xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<2x3x2xi32>, !shard.sharding) -> tensor<2x3x2xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
    %4 = "linalg.generic"(%1, %3) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      "linalg.yield"(%arg3) : (i32) -> ()
    }) : (tensor<2x3x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
    %5 = "shard.shard"(%4, %2) : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
    "func.return"(%5) : (tensor<2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
