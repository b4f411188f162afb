// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: invalid output for linalg.generic, shard.shard, shard.sharding
// KIND: invalid-output
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 201, batch 166, case 22
// CAUSE: invalid-output | shard-partition | needs=nothing untested=sparse-constant ops=linalg.several-results,linalg.structured | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #2 ('tensor<4x2x4xf32>') to match type of corresponding result ('tensor<2x2x4xf32>')

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<4x2x4xf32>, tensor<4x2x4xf32>) -> (tensor<4x2x4xf32>, tensor<4x2x4xf32>), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x2x4xf32>, %arg1: tensor<4x2x4xf32>):
    %0 = "arith.constant"() <{value = sparse<[[3, 1, 3]], 1.000000e+00> : tensor<4x2x4xf32>}> : () -> tensor<4x2x4xf32>
    %1 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %2 = "shard.shard"(%0, %1) : (tensor<4x2x4xf32>, !shard.sharding) -> tensor<4x2x4xf32>
    %3 = "shard.shard"(%arg0, %1) <{annotate_for_users}> : (tensor<4x2x4xf32>, !shard.sharding) -> tensor<4x2x4xf32>
    %4 = "shard.shard"(%arg1, %1) <{annotate_for_users}> : (tensor<4x2x4xf32>, !shard.sharding) -> tensor<4x2x4xf32>
    %5:2 = "linalg.generic"(%3, %4, %2) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 2>}> ({
    ^bb0(%arg2: f32, %arg3: f32, %arg4: f32):
      "linalg.yield"(%arg3, %arg2) : (f32, f32) -> ()
    }) : (tensor<4x2x4xf32>, tensor<4x2x4xf32>, tensor<4x2x4xf32>) -> (tensor<4x2x4xf32>, tensor<4x2x4xf32>)
    %6 = "shard.shard"(%5#1, %1) : (tensor<4x2x4xf32>, !shard.sharding) -> tensor<4x2x4xf32>
    %7 = "shard.shard"(%5#0, %1) : (tensor<4x2x4xf32>, !shard.sharding) -> tensor<4x2x4xf32>
    "func.return"(%7, %6) : (tensor<4x2x4xf32>, tensor<4x2x4xf32>) -> ()
  }) : () -> ()
}) : () -> ()
