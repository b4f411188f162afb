// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))' | mlir-difftest compare %s -
//
// TITLE: shard-partition: wrong result for arith.addi, linalg.generic, shard.shard, shard.sharding
// KIND: miscompile
// BLAME: shard-partition
// AFFECTS: 22.1.8, 22.1.8 with assertions
// ORIGIN: shard/partition, seed 2, batch 1, case 27
// OUTPUT: 22.1.8=a3e14070
// CAUSE: miscompile | shard-partition | needs=nothing ops=linalg.reduction,linalg.several-results,linalg.structured | value
// CAUSE: assert | shard-partition | needs=nothing ops=linalg.reduction,linalg.several-results,linalg.structured frame=linalg::createDestinationPassingStyleInitOperands | assertion 'Multiple initial values not supported.' in linalg::createDestinationPassingStyleInitOperands
// FORMAT: 2
//
// result 1 on device (0) has a wrong value
// grid = 4
// input %arg0: tensor<2xi32> = [2, 3]
// input %arg1: tensor<2xi32> = [1, 3]
// input %arg2: tensor<4x2xi32> = [[-2, -4], [-4, -1], [4, -4], [-2, 1]]
// expected result 0 on device (0) = [-2, -5]
// actual   result 0 on device (0) = [-2, -5]
// expected result 0 on device (1) = [-2, -5]
// actual   result 0 on device (1) = [-2, -5]
// expected result 0 on device (2) = [-2, -5]
// actual   result 0 on device (2) = [-2, -5]
// expected result 0 on device (3) = [-2, -5]
// actual   result 0 on device (3) = [-2, -5]
// expected result 1 on device (0) = [-3, -5]
// actual   result 1 on device (0) = [0, 4]
// expected result 1 on device (1) = [-3, -5]
// actual   result 1 on device (1) = [0, 4]
// expected result 1 on device (2) = [-3, -5]
// actual   result 1 on device (2) = [0, 4]
// expected result 1 on device (3) = [-3, -5]
// actual   result 1 on device (3) = [0, 4]
// first difference at [0]: expected -3, actual 0

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 4>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2xi32>, tensor<2xi32>, tensor<4x2xi32>) -> (tensor<2xi32>, tensor<2xi32>), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<4x2xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg2, %0) <{annotate_for_users}> : (tensor<4x2xi32>, !shard.sharding) -> tensor<4x2xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg0, %2) : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
    %4 = "shard.shard"(%arg1, %2) : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
    %5:2 = "linalg.generic"(%1, %3, %4) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 2>}> ({
    ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
      %8 = "arith.addi"(%arg4, %arg3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %9 = "arith.addi"(%arg3, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%8, %9) : (i32, i32) -> ()
    }) : (tensor<4x2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
    %6 = "shard.shard"(%5#0, %2) : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
    %7 = "shard.shard"(%5#1, %2) : (tensor<2xi32>, !shard.sharding) -> tensor<2xi32>
    "func.return"(%6, %7) : (tensor<2xi32>, tensor<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//| //
//| // TITLE: shard-partition: assertion 'Multiple initial values not supported.' in linalg::createDestinationPassingStyleInitOperands for arith.addf, linalg.generic, shard.shard, shard.sharding
//| // KIND: assert
//| // BLAME: shard-partition
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: shard/partition, seed 1, batch 17, case 16
//| // OUTPUT: 22.1.8=0e238927
//| // CAUSE: assert | shard-partition | needs=nothing ops=linalg.reduction,linalg.several-results,linalg.structured frame=linalg::createDestinationPassingStyleInitOperands | assertion 'Multiple initial values not supported.' in linalg::createDestinationPassingStyleInitOperands
//| // CAUSE: miscompile | shard-partition | needs=nothing ops=linalg.reduction,linalg.several-results,linalg.structured | value
//| // FORMAT: 2
//| //
//| // assertion 'Multiple initial values not supported.' in linalg::createDestinationPassingStyleInitOperands
//|
//| "builtin.module"() ({
//|   "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
//|   "func.func"() <{function_type = (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x3x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>), sym_name = "f"}> ({
//|   ^bb0(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x3x2xf32>):
//|     %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
//|     %1 = "shard.shard"(%arg2, %0) <{annotate_for_users}> : (tensor<2x3x2xf32>, !shard.sharding) -> tensor<2x3x2xf32>
//|     %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
//|     %3 = "shard.shard"(%arg0, %2) : (tensor<2x2xf32>, !shard.sharding) -> tensor<2x2xf32>
//|     %4 = "shard.shard"(%arg1, %2) : (tensor<2x2xf32>, !shard.sharding) -> tensor<2x2xf32>
//|     %5:2 = "linalg.generic"(%1, %3, %4) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 2>}> ({
//|     ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
//|       %8 = "arith.addf"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
//|       %9 = "arith.addf"(%arg3, %arg5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
//|       "linalg.yield"(%8, %9) : (f32, f32) -> ()
//|     }) : (tensor<2x3x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
//|     %6 = "shard.shard"(%5#0, %2) : (tensor<2x2xf32>, !shard.sharding) -> tensor<2x2xf32>
//|     %7 = "shard.shard"(%5#1, %2) : (tensor<2x2xf32>, !shard.sharding) -> tensor<2x2xf32>
//|     "func.return"(%7, %6) : (tensor<2x2xf32>, tensor<2x2xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
