// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: assertion 'rankedTensorArg.hasOneUse()' in shard::shardedBlockArgumentTypes for shard.shard, shard.sharding, tosa.sub
// KIND: assert
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 2, batch 3, case 5
// CAUSE: assert | shard-partition | needs=nothing frame=shard::shardedBlockArgumentTypes | assertion 'rankedTensorArg.hasOneUse()' in shard::shardedBlockArgumentTypes
// CAUSE: crash | shard-partition | needs=nothing | SIGSEGV
// FORMAT: 2
//
// assertion 'rankedTensorArg.hasOneUse()' in shard::shardedBlockArgumentTypes

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2xi32>) -> tensor<2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
    %2 = "tosa.sub"(%arg0, %1) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    "func.return"(%2) : (tensor<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
