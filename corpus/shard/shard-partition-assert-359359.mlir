// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: assertion 'Invalid index!' in llvm::ArrayRef::operator[] for shard.shard, shard.sharding
// KIND: assert
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/resharding, seed 1, batch 38, case 148
// CAUSE: assert | shard-partition | needs=nothing ops=halo,resharding frame=shard::reshard | assertion 'Invalid index!' in llvm::ArrayRef::operator[]
// CAUSE: invalid-output | shard-partition | needs=nothing ops=halo,resharding | expected sizes to be non-negative, but got N
// FORMAT: 2
//
// assertion 'Invalid index!' in llvm::ArrayRef::operator[]

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<1x3x3xi32>) -> tensor<1x3x3xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x3x3xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64: 0, 0>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<1x3x3xi32>, !shard.sharding) -> tensor<1x3x3xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64: 1, 0>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%1, %2) <{annotate_for_users}> : (tensor<1x3x3xi32>, !shard.sharding) -> tensor<1x3x3xi32>
    "func.return"(%3) : (tensor<1x3x3xi32>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//| //
//| // TITLE: shard-partition: assertion 'srcHaloSizes.empty() || srcHaloSizes.size() == tgtHaloSizes.size()' in shard::tryUpdateHaloInResharding for shard.shard, shard.sharding
//| // KIND: assert
//| // BLAME: shard-partition
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: shard/partition, seed 1, batch 17, case 188
//| // CAUSE: assert | shard-partition | needs=nothing ops=halo,resharding frame=shard::tryUpdateHaloInResharding | assertion 'srcHaloSizes.empty() || srcHaloSizes.size() == tgtHaloSizes.size()' in shard::tryUpdateHaloInResharding
//| // CAUSE: invalid-output | shard-partition | needs=nothing ops=halo,resharding | expected sizes to be non-negative, but got N
//| // FORMAT: 2
//| //
//| // assertion 'srcHaloSizes.empty() || srcHaloSizes.size() == tgtHaloSizes.size()' in shard::tryUpdateHaloInResharding
//|
//| "builtin.module"() ({
//|   "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
//|   "func.func"() <{function_type = (tensor<2x2xi32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
//|   ^bb0(%arg0: tensor<2x2xi32>):
//|     %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64: 1, 0>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
//|     %1 = "shard.shard"(%arg0, %0) : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
//|     %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
//|     %3 = "shard.shard"(%1, %2) <{annotate_for_users}> : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
//|     "func.return"(%3) : (tensor<2x2xi32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
