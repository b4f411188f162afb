// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: SIGSEGV in shard::GridOp::getShape for linalg.generic, shard.shard, shard.sharding
// KIND: crash
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 31, batch 26, case 76
// CAUSE: crash | shard-partition | needs=nothing ops=linalg.structured frame=shard::GridOp::getShape | SIGSEGV in shard::GridOp::getShape
// CAUSE: crash | shard-partition | needs=nothing ops=linalg.structured frame=shard::shardShapedType | SIGSEGV in shard::shardShapedType
// FORMAT: 2
//
// SIGSEGV in shard::GridOp::getShape

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x2xi32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
    %2 = "linalg.generic"(%1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg1: i32):
      "linalg.yield"(%arg1) : (i32) -> ()
    }) : (tensor<2x2xi32>) -> tensor<2x2xi32>
    "func.return"(%2) : (tensor<2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
