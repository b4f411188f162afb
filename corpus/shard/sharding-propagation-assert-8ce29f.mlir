// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(sharding-propagation{traversal=forward}))'
//
// TITLE: sharding-propagation: assertion '!shardingOption.empty && shardingOption.grid' in shard::detail::defaultAddShardingAnnotations for shard.shard, shard.sharding, tosa.sub (rank-0)
// KIND: assert
// BLAME: sharding-propagation
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 1, batch 161, case 457
// CAUSE: assert | sharding-propagation | needs=rank-0 frame=shard::detail::defaultAddShardingAnnotations | assertion '!shardingOption.empty && shardingOption.grid' in shard::detail::defaultAddShardingAnnotations
// CAUSE: invalid-output | sharding-propagation | needs=rank-0 | 'shard.sharding' op requires attribute 'grid'
// FORMAT: 2
//
// assertion '!shardingOption.empty && shardingOption.grid' in shard::detail::defaultAddShardingAnnotations

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<f32>, tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<f32>, !shard.sharding) -> tensor<f32>
    %2 = "tosa.sub"(%arg1, %1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "func.return"(%2) : (tensor<f32>) -> ()
  }) : () -> ()
}) : () -> ()
