// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(sharding-propagation{traversal=backward}))' | mlir-opt
//
// TITLE: sharding-propagation: invalid output for arith.addf, linalg.generic, shard.shard, shard.sharding
// KIND: invalid-output
// BLAME: sharding-propagation
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 1, batch 203, case 1013
// CAUSE: invalid-output | sharding-propagation | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | expected '['
// FORMAT: 2
//
// after the output is printed and parsed back: expected '['

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<f32>):
    %0 = "linalg.generic"(%arg0, %arg1) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [#linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: f32, %arg3: f32):
      %3 = "arith.addf"(%arg3, %arg2) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
    %1 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %2 = "shard.shard"(%0, %1) <{annotate_for_users}> : (tensor<f32>, !shard.sharding) -> tensor<f32>
    "func.return"(%2) : (tensor<f32>) -> ()
  }) : () -> ()
}) : () -> ()
