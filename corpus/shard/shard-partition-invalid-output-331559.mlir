// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: invalid output for shard.shard, shard.sharding, tosa.bitwise_not
// KIND: invalid-output
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/partition, seed 21, batch 46, case 536
// CAUSE: invalid-output | shard-partition | needs=nothing untested=sparse-constant | 'tosa.bitwise_not' op requires the same shape for all operands and results
// FORMAT: 2
//
// 'tosa.bitwise_not' op requires the same shape for all operands and results

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = () -> tensor<2x4x2xi32>, sym_name = "f"}> ({
    %0 = "arith.constant"() <{value = sparse<[[1, 3, 1]], 1> : tensor<2x4x2xi32>}> : () -> tensor<2x4x2xi32>
    %1 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %2 = "shard.shard"(%0, %1) : (tensor<2x4x2xi32>, !shard.sharding) -> tensor<2x4x2xi32>
    %3 = "tosa.bitwise_not"(%2) : (tensor<2x4x2xi32>) -> tensor<2x4x2xi32>
    %4 = "shard.shard"(%3, %1) : (tensor<2x4x2xi32>, !shard.sharding) -> tensor<2x4x2xi32>
    "func.return"(%4) : (tensor<2x4x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
