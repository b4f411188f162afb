// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: assertion 'areValuesCompatibleWithFullReplicationShardings(op.getResults(), resultShardings)' in shard::partitionFullyReplicatedOperation for shard.shard, shard.sharding
// KIND: assert
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions
// ORIGIN: shard/propagation, seed 1, batch 62, case 393
// CAUSE: assert | shard-partition | needs=nothing frame=shard::partitionFullyReplicatedOperation | assertion 'areValuesCompatibleWithFullReplicationShardings(op.getResults(), resultShardings)' in shard::partitionFullyReplicatedOperation
// FORMAT: 2
//
// assertion 'areValuesCompatibleWithFullReplicationShardings(op.getResults(), resultShardings)' in shard::partitionFullyReplicatedOperation

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = () -> tensor<1xi8>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %2 = "shard.shard"(%0, %1) <{annotate_for_users}> : (tensor<1xi8>, !shard.sharding) -> tensor<1xi8>
    "func.return"(%2) : (tensor<1xi8>) -> ()
  }) : () -> ()
}) : () -> ()
