// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: invalid output for arith.addf, arith.mulf, linalg.matvec, shard.shard (sparse-constant)
// KIND: invalid-output
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/partition, seed 1, batch 196, case 751
// CAUSE: invalid-output | shard-partition | needs=sparse-constant ops=linalg.reduction,linalg.structured | 'linalg.matvec' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// 'linalg.matvec' op inferred input/output operand #1 has shape's dimension #0 to be 2, but found 8

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 4>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x8xf32>, tensor<2xf32>) -> tensor<2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x8xf32>, %arg1: tensor<2xf32>):
    %0 = "arith.constant"() <{value = sparse<7, 0.000000e+00> : tensor<8xf32>}> : () -> tensor<8xf32>
    %1 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %2 = "shard.shard"(%arg0, %1) : (tensor<2x8xf32>, !shard.sharding) -> tensor<2x8xf32>
    %3 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %4 = "shard.shard"(%0, %3) : (tensor<8xf32>, !shard.sharding) -> tensor<8xf32>
    %5 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %6 = "shard.shard"(%arg1, %5) <{annotate_for_users}> : (tensor<2xf32>, !shard.sharding) -> tensor<2xf32>
    %7 = "linalg.matvec"(%2, %4, %6) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg2: f32, %arg3: f32, %arg4: f32):
      %9 = "arith.mulf"(%arg2, %arg3) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %10 = "arith.addf"(%arg4, %9) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%10) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>]} : (tensor<2x8xf32>, tensor<8xf32>, tensor<2xf32>) -> tensor<2xf32>
    %8 = "shard.shard"(%7, %5) : (tensor<2xf32>, !shard.sharding) -> tensor<2xf32>
    "func.return"(%8) : (tensor<2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
