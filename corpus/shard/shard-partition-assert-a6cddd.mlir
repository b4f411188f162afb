// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: assertion 'dimSize % shardCount == 0' in shard::shardDimension for shard.shard, shard.sharding
// KIND: assert
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#128803
// ORIGIN: shard/resharding, seed 1, batch 7, case 101
// OUTPUT: 22.1.8=cc6911ef
// CAUSE: assert | shard-partition | needs=nothing ops=uneven frame=shard::shardDimension | assertion 'dimSize % shardCount == 0' in shard::shardDimension
// CAUSE: miscompile | shard-partition | needs=nothing ops=uneven | shape
// FORMAT: 2
//
// assertion 'dimSize % shardCount == 0' in shard::shardDimension

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x2x3xi32>) -> tensor<2x2x3xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2x3xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<2x2x3xi32>, !shard.sharding) -> tensor<2x2x3xi32>
    "func.return"(%1) : (tensor<2x2x3xi32>) -> ()
  }) : () -> ()
}) : () -> ()
