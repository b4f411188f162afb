// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: invalid output for shard.shard, shard.sharding, tosa.sub
// KIND: invalid-output
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/partition, seed 22, batch 12, case 113
// CAUSE: invalid-output | shard-partition | needs=nothing untested=sparse-constant | 'tosa.sub' op result type 'N' not broadcast compatible with broadcasted operands's shapes 'N'
// CAUSE: invalid-output | shard-partition | needs=nothing untested=sparse-constant ops=uneven | 'tosa.sub' op result type 'N' not broadcast compatible with broadcasted operands's shapes 'N'
// FORMAT: 2
//
// 'tosa.sub' op result type '1' not broadcast compatible with broadcasted operands's shapes '3'

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<3xf32>) -> tensor<3xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<3xf32>):
    %0 = "arith.constant"() <{value = sparse<2, 2.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
    %1 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %2 = "shard.shard"(%0, %1) : (tensor<3xf32>, !shard.sharding) -> tensor<3xf32>
    %3 = "shard.shard"(%arg0, %1) <{annotate_for_users}> : (tensor<3xf32>, !shard.sharding) -> tensor<3xf32>
    %4 = "tosa.sub"(%2, %3) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %5 = "shard.shard"(%4, %1) : (tensor<3xf32>, !shard.sharding) -> tensor<3xf32>
    "func.return"(%5) : (tensor<3xf32>) -> ()
  }) : () -> ()
}) : () -> ()
