// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: assertion 'dynamic shapes/halos are not supported yet for shard-partition' in shard::tryUpdateHaloInResharding for shard.shard, shard.sharding
// KIND: assert
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/resharding, seed 1, batch 7, case 74
// CAUSE: assert | shard-partition | needs=nothing ops=halo,resharding frame=shard::tryUpdateHaloInResharding | assertion 'dynamic shapes/halos are not supported yet for shard-partition' in shard::tryUpdateHaloInResharding
// CAUSE: invalid-output | shard-partition | needs=nothing ops=halo,resharding | expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (N vs N)
// FORMAT: 2
//
// assertion 'dynamic shapes/halos are not supported yet for shard-partition' in shard::tryUpdateHaloInResharding

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 4>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<4xf32>, i64) -> tensor<4xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: i64):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64: 1, 0>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<4xf32>, !shard.sharding) -> tensor<4xf32>
    %2 = "shard.sharding"(%arg1) <{grid = @g, operandSegmentSizes = array<i32: 0, 1>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64: -9223372036854775808, 0>, static_sharded_dims_offsets = array<i64>}> : (i64) -> !shard.sharding
    %3 = "shard.shard"(%1, %2) <{annotate_for_users}> : (tensor<4xf32>, !shard.sharding) -> tensor<4xf32>
    "func.return"(%3) : (tensor<4xf32>) -> ()
  }) : () -> ()
}) : () -> ()
