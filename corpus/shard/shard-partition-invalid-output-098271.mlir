// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: invalid output for shard.shard, shard.sharding, tensor.splat (dynamic-size)
// KIND: invalid-output
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/partition, seed 1, batch 93, case 439
// CAUSE: invalid-output | shard-partition | needs=dynamic-size ops=scalar-operand,tensor.splat | 'tensor.splat' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// 'tensor.splat' op incorrect number of dynamic sizes, has 0, expected 1

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: -9223372036854775808>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (i32) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "tensor.splat"(%arg0, %0) : (i32, index) -> tensor<?xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%1, %2) : (tensor<?xi32>, !shard.sharding) -> tensor<?xi32>
    "func.return"(%3) : (tensor<?xi32>) -> ()
  }) : () -> ()
}) : () -> ()
