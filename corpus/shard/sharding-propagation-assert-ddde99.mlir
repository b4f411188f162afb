// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(sharding-propagation{traversal=backward}))'
//
// TITLE: sharding-propagation: assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[] for shard.shard, shard.sharding, tosa.mul
// KIND: assert
// BLAME: sharding-propagation
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 1, batch 36, case 215
// CAUSE: assert | sharding-propagation | needs=nothing untested=unit-dim ops=broadcast frame=shard::detail::defaultGetShardingAnnotations | assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]
// CAUSE: crash | sharding-propagation | needs=nothing untested=unit-dim ops=broadcast frame=shard::detail::defaultGetShardingAnnotations | SIGSEGV in shard::detail::defaultGetShardingAnnotations
// FORMAT: 2
//
// assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x2xi32>, tensor<1x1xi32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xi32>, %arg1: tensor<1x1xi32>):
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %2 = "shard.shard"(%arg0, %1) : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
    %3 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %4 = "shard.shard"(%arg1, %3) : (tensor<1x1xi32>, !shard.sharding) -> tensor<1x1xi32>
    %5 = "tosa.mul"(%2, %4, %0) : (tensor<2x2xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<2x2xi32>
    "func.return"(%5) : (tensor<2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
