// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))' | mlir-difftest compare %s -
//
// TITLE: shard-partition: wrong result for shard.shard, shard.sharding, tosa.matmul
// KIND: miscompile
// BLAME: shard-partition
// AFFECTS: 22.1.8, 22.1.8 with assertions
// ORIGIN: shard/partition, seed 2, batch 1, case 74
// OUTPUT: 22.1.8=25d773dc
// CAUSE: miscompile | shard-partition | needs=nothing untested=unit-dim ops=tosa.matmul | value
// CAUSE: assert | shard-partition | needs=nothing untested=unit-dim ops=tosa.matmul frame=shard::partitionFullyReplicatedOperation | assertion 'areValuesCompatibleWithFullReplicationShardings(op.getOperands(), operandShardings)' in shard::partitionFullyReplicatedOperation
// FORMAT: 2
//
// result 0 on device (0) has a wrong value
// grid = 3
// input %arg0: tensor<3x3x3xi8> = [[[-3, 0, -1], [0, 4, -4], [3, 2, 0]], [[-4, -2, -4], [3, 2, 0], [-4, -2, 4]], [[-4, 1, -4], [1, 3, 2], [-3, -2, 2]]]
// input %arg1: tensor<3x3x3xi8> = [[[-2, -1, 3], [0, 4, -2], [4, 2, -4]], [[1, -4, -3], [2, -2, -3], [3, -2, 4]], [[0, 4, -1], [1, 2, -3], [1, 4, 0]]]
// input %arg2: tensor<1xi8> = [0]
// input %arg3: tensor<1xi8> = [4]
// expected result 0 on device (0) = [[[18, 17, 11], [-16, 8, 8], [-26, -15, -15]], [[20, 68, 42], [-13, -36, -35], [12, 20, 42]], [[25, -2, 29], [-19, -6, -34], [12, 4, 21]]]
// actual   result 0 on device (0) = [[[18, 15, 3], [0, 0, 0], [-18, -15, -3]], [[12, 32, 28], [-9, -24, -21], [12, 32, 28]], [[16, 0, 20], [-4, 0, -5], [12, 0, 15]]]
// expected result 0 on device (1) = [[[18, 17, 11], [-16, 8, 8], [-26, -15, -15]], [[20, 68, 42], [-13, -36, -35], [12, 20, 42]], [[25, -2, 29], [-19, -6, -34], [12, 4, 21]]]
// actual   result 0 on device (1) = [[[0, 0, 0], [-16, 0, -24], [-8, 0, -12]], [[4, 12, 14], [-4, -12, -14], [4, 12, 14]], [[-3, -2, -7], [-9, -6, -21], [6, 4, 14]]]
// expected result 0 on device (2) = [[[18, 17, 11], [-16, 8, 8], [-26, -15, -15]], [[20, 68, 42], [-13, -36, -35], [12, 20, 42]], [[25, -2, 29], [-19, -6, -34], [12, 4, 21]]]
// actual   result 0 on device (2) = [[[0, 2, 8], [0, 8, 32], [0, 0, 0]], [[4, 24, 0], [0, 0, 0], [-4, -24, 0]], [[12, 0, 16], [-6, 0, -8], [-6, 0, -8]]]
// first difference at [0, 0, 1]: expected 17, actual 15

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<3x3x3xi8>, tensor<3x3x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3x3x3xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<3x3x3xi8>, %arg1: tensor<3x3x3xi8>, %arg2: tensor<1xi8>, %arg3: tensor<1xi8>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<3x3x3xi8>, !shard.sharding) -> tensor<3x3x3xi8>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<3x3x3xi8>, !shard.sharding) -> tensor<3x3x3xi8>
    %4 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %5 = "shard.shard"(%arg2, %4) <{annotate_for_users}> : (tensor<1xi8>, !shard.sharding) -> tensor<1xi8>
    %6 = "shard.shard"(%arg3, %4) <{annotate_for_users}> : (tensor<1xi8>, !shard.sharding) -> tensor<1xi8>
    %7 = "tosa.matmul"(%1, %3, %5, %6) : (tensor<3x3x3xi8>, tensor<3x3x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3x3x3xi32>
    %8 = "shard.shard"(%7, %4) : (tensor<3x3x3xi32>, !shard.sharding) -> tensor<3x3x3xi32>
    "func.return"(%8) : (tensor<3x3x3xi32>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//| //
//| // TITLE: shard-partition: assertion 'areValuesCompatibleWithFullReplicationShardings(op.getOperands(), operandShardings)' in shard::partitionFullyReplicatedOperation for shard.shard, shard.sharding, tosa.matmul
//| // KIND: assert
//| // BLAME: shard-partition
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: shard/propagation, seed 1, batch 2, case 2
//| // OUTPUT: 22.1.8=2b3ab3bc
//| // CAUSE: assert | shard-partition | needs=nothing untested=unit-dim ops=tosa.matmul frame=shard::partitionFullyReplicatedOperation | assertion 'areValuesCompatibleWithFullReplicationShardings(op.getOperands(), operandShardings)' in shard::partitionFullyReplicatedOperation
//| // CAUSE: miscompile | shard-partition | needs=nothing untested=unit-dim,zero ops=tosa.matmul | shape
//| // FORMAT: 2
//| //
//| // assertion 'areValuesCompatibleWithFullReplicationShardings(op.getOperands(), operandShardings)' in shard::partitionFullyReplicatedOperation
//|
//| "builtin.module"() ({
//|   "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
//|   "func.func"() <{function_type = (tensor<3x3x2xf32>, tensor<3x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x3x2xf32>, sym_name = "f"}> ({
//|   ^bb0(%arg0: tensor<3x3x2xf32>, %arg1: tensor<3x2x2xf32>, %arg2: tensor<1xf32>, %arg3: tensor<1xf32>):
//|     %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
//|     %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<3x3x2xf32>, !shard.sharding) -> tensor<3x3x2xf32>
//|     %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
//|     %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<3x2x2xf32>, !shard.sharding) -> tensor<3x2x2xf32>
//|     %4 = "shard.shard"(%arg2, %0) <{annotate_for_users}> : (tensor<1xf32>, !shard.sharding) -> tensor<1xf32>
//|     %5 = "shard.shard"(%arg3, %0) <{annotate_for_users}> : (tensor<1xf32>, !shard.sharding) -> tensor<1xf32>
//|     %6 = "tosa.matmul"(%1, %3, %4, %5) : (tensor<3x3x2xf32>, tensor<3x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x3x2xf32>
//|     %7 = "shard.shard"(%6, %2) : (tensor<3x3x2xf32>, !shard.sharding) -> tensor<3x3x2xf32>
//|     "func.return"(%7) : (tensor<3x3x2xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
