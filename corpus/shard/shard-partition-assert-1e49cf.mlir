// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))'
//
// TITLE: shard-partition: assertion 'llvm::equal(gridAxesAssignmentForTensorAxis, *gridAxesAssignmentForLoopIterators[loopIteratorIdx])' in updateGridAxisAssignmentForLoopIterators for arith.addi, arith.muli, linalg.vecmat, shard.shard
// KIND: assert
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 1, batch 98, case 334
// CAUSE: assert | shard-partition | needs=nothing ops=linalg.reduction,linalg.structured frame=updateGridAxisAssignmentForLoopIterators | assertion 'llvm::equal(gridAxesAssignmentForTensorAxis, *gridAxesAssignmentForLoopIterators[loopIteratorIdx])' in updateGridAxisAssignmentForLoopIterators
// CAUSE: invalid-output | shard-partition | needs=nothing ops=linalg.reduction,linalg.structured | 'linalg.vecmat' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// assertion 'llvm::equal(gridAxesAssignmentForTensorAxis, *gridAxesAssignmentForLoopIterators[loopIteratorIdx])' in updateGridAxisAssignmentForLoopIterators

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 3>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<3x3xi32>, tensor<3xi32>) -> tensor<3xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<3x3xi32>, %arg1: tensor<3xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<3x3xi32>, !shard.sharding) -> tensor<3x3xi32>
    %2 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %3 = "shard.shard"(%arg1, %2) <{annotate_for_users}> : (tensor<3xi32>, !shard.sharding) -> tensor<3xi32>
    %4 = "linalg.vecmat"(%3, %1, %3) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg2: i32, %arg3: i32, %arg4: i32):
      %6 = "arith.muli"(%arg2, %arg3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %7 = "arith.addi"(%arg4, %6) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%7) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>]} : (tensor<3xi32>, tensor<3x3xi32>, tensor<3xi32>) -> tensor<3xi32>
    %5 = "shard.shard"(%4, %2) : (tensor<3xi32>, !shard.sharding) -> tensor<3xi32>
    "func.return"(%5) : (tensor<3xi32>) -> ()
  }) : () -> ()
}) : () -> ()
