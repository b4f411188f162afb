// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: assertion 'Did not find any pattern to apply.' in shard::reshardOn1DGrid for shard.shard, shard.sharding
// KIND: assert
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/resharding, seed 1, batch 64, case 61
// CAUSE: assert | shard-partition | needs=nothing ops=offsets,resharding frame=shard::reshardOn1DGrid | assertion 'Did not find any pattern to apply.' in shard::reshardOn1DGrid
// CAUSE: crash | shard-partition | needs=nothing ops=offsets,resharding frame=shard::partitionTriviallyShardableOperation | SIGSEGV in shard::partitionTriviallyShardableOperation
// FORMAT: 2
//
// assertion 'Did not find any pattern to apply.' in shard::reshardOn1DGrid

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<3x2x3xi32>) -> tensor<3x2x3xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<3x2x3xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<3x2x3xi32>, !shard.sharding) -> tensor<3x2x3xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64: 0, 1, 2, 3>}> : () -> !shard.sharding
    %3 = "shard.shard"(%1, %2) <{annotate_for_users}> : (tensor<3x2x3xi32>, !shard.sharding) -> tensor<3x2x3xi32>
    "func.return"(%3) : (tensor<3x2x3xi32>) -> ()
  }) : () -> ()
}) : () -> ()
