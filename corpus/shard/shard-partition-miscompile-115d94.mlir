// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))' | mlir-difftest compare %s -
//
// TITLE: shard-partition: new undefined behaviour for arith.minnumf, linalg.generic, shard.shard, shard.sharding
// KIND: miscompile
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/partition, seed 21, batch 5, case 85
// OUTPUT: 22.1.8 with assertions=7ee256e1, 22.1.8=7ee256e1
// CAUSE: miscompile | shard-partition | needs=nothing ops=arith.minnumf,linalg.reduction,linalg.structured | undefined
// FORMAT: 2
//
// new undefined behaviour: shard.all_reduce has the kind `generic`, which names no operation on device (0)
// grid = 2
// input %arg0: tensor<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
// input %arg1: tensor<2xf32> = [-2.0, -2.0]
// expected result 0 on device (0) = [-2.0, -2.0]
// actual   result 0 on device (0) = a tensor<2xf32> that cannot be computed
// expected result 0 on device (1) = [-2.0, -2.0]
// actual   result 0 on device (1) = a tensor<2xf32> that cannot be computed

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xf32>, %arg1: tensor<2xf32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<2x2xf32>, !shard.sharding) -> tensor<2x2xf32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<2xf32>, !shard.sharding) -> tensor<2xf32>
    %4 = "linalg.generic"(%1, %3) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: f32, %arg3: f32):
      %6 = "arith.minnumf"(%arg3, %arg2) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%6) : (f32) -> ()
    }) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %5 = "shard.shard"(%4, %2) : (tensor<2xf32>, !shard.sharding) -> tensor<2xf32>
    "func.return"(%5) : (tensor<2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
