// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(sharding-propagation))'
//
// TITLE: sharding-propagation: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for arith.addf, linalg.generic, shard.shard, shard.sharding
// KIND: assert
// BLAME: sharding-propagation
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 1, batch 2, case 58
// CAUSE: assert | sharding-propagation | needs=nothing ops=linalg.reduction,linalg.structured,scalar-operand frame=shard::maybeInsertSourceShardingAnnotation | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: invalid-output | sharding-propagation | needs=nothing ops=linalg.reduction,linalg.structured,scalar-operand | 'shard.sharding' op requires attribute 'grid'
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (f32, tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2x2xf32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg1, %0) : (tensor<2x2xf32>, !shard.sharding) -> tensor<2x2xf32>
    %2 = "linalg.generic"(%arg2, %arg0, %1) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %3 = "arith.addf"(%arg3, %arg5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) : (tensor<2x2x2xf32>, f32, tensor<2x2xf32>) -> tensor<2x2xf32>
    "func.return"(%2) : (tensor<2x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
