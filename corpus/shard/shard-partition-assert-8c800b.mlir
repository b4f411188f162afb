// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw for shard.shard, shard.sharding
// KIND: assert
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/partition, seed 1, batch 80, case 223
// CAUSE: assert | shard-partition | needs=nothing ops=offsets frame=libMLIR.so+08d | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: invalid-output | shard-partition | needs=nothing ops=offsets | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = () -> tensor<3xi32>, sym_name = "f"}> ({
    %0 = "arith.constant"() <{value = dense<1> : tensor<3xi32>}> : () -> tensor<3xi32>
    %1 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64: 0, 1, 1, 3>}> : () -> !shard.sharding
    %2 = "shard.shard"(%0, %1) : (tensor<3xi32>, !shard.sharding) -> tensor<3xi32>
    "func.return"(%2) : (tensor<3xi32>) -> ()
  }) : () -> ()
}) : () -> ()
