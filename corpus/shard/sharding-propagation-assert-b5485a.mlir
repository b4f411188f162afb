// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(sharding-propagation{traversal=backward}))'
//
// TITLE: sharding-propagation: assertion 'only support all shard ops have the same grid sharding attr' in shard::getSharding for shard.shard, shard.sharding, tosa.abs
// KIND: assert
// BLAME: sharding-propagation
// AFFECTS: 22.1.8 with assertions
// ORIGIN: shard/propagation, seed 1, batch 36, case 367
// CAUSE: assert | sharding-propagation | needs=nothing frame=shard::getSharding | assertion 'only support all shard ops have the same grid sharding attr' in shard::getSharding
// FORMAT: 2
//
// assertion 'only support all shard ops have the same grid sharding attr' in shard::getSharding

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x2x2xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2x2xf32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<2x2x2xf32>, !shard.sharding) -> tensor<2x2x2xf32>
    %2 = "tosa.abs"(%1) : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %3 = "shard.shard"(%2, %0) <{annotate_for_users}> : (tensor<2x2x2xf32>, !shard.sharding) -> tensor<2x2x2xf32>
    %4 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %5 = "shard.shard"(%2, %4) <{annotate_for_users}> : (tensor<2x2x2xf32>, !shard.sharding) -> tensor<2x2x2xf32>
    "func.return"(%3, %5) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
