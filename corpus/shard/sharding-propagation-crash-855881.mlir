// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(sharding-propagation{traversal=forward}))'
//
// TITLE: sharding-propagation: SIGSEGV in shard::Sharding::get for arith.addi, linalg.generic, shard.shard, shard.sharding
// KIND: crash
// BLAME: sharding-propagation
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 3, batch 167, case 922
// CAUSE: crash | sharding-propagation | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured frame=shard::Sharding::get | SIGSEGV in shard::Sharding::get
// FORMAT: 2
//
// SIGSEGV in shard::Sharding::get

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2xi32>, tensor<2xi32>, tensor<i32>) -> tensor<i32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg1, %2) : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
    %4 = "shard.shard"(%arg2, %2) : (tensor<i32>, !shard.sharding) -> tensor<i32>
    %5 = "linalg.generic"(%1, %3, %4) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [#linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
      %6 = "arith.addi"(%arg3, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%6) : (i32) -> ()
    }) : (tensor<2xi32>, tensor<2xi32>, tensor<i32>) -> tensor<i32>
    "func.return"(%5) : (tensor<i32>) -> ()
  }) : () -> ()
}) : () -> ()
