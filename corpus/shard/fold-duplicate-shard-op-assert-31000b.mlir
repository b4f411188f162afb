// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(canonicalize))'
//
// TITLE: FoldDuplicateShardOp: assertion 'Expected other operation to have the same parent block.' in Operation::isBeforeInBlock for scf.if, shard.shard, shard.sharding
// KIND: assert
// BLAME: canonicalize: FoldDuplicateShardOp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#223332
// ORIGIN: shard/resharding, seed 2, batch 111, case 1
// CAUSE: assert | FoldDuplicateShardOp | needs=nothing untested=boolean ops=scf.if frame=libMLIR.so+b90 | assertion 'Expected other operation to have the same parent block.' in Operation::isBeforeInBlock
// CAUSE: invalid-output | FoldDuplicateShardOp | needs=nothing untested=boolean ops=scf.if | operand #N does not dominate this use
// FORMAT: 2
//
// assertion 'Expected other operation to have the same parent block.' in Operation::isBeforeInBlock

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>, i1) -> (tensor<2xf32>, tensor<2xf32>), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: i1):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) : (tensor<2xf32>, !shard.sharding) -> tensor<2xf32>
    %2 = "scf.if"(%arg2) ({
      %3 = "shard.shard"(%arg0, %0) : (tensor<2xf32>, !shard.sharding) -> tensor<2xf32>
      "scf.yield"(%3) : (tensor<2xf32>) -> ()
    }, {
      "scf.yield"(%arg1) : (tensor<2xf32>) -> ()
    }) : (i1) -> tensor<2xf32>
    "func.return"(%2, %1) : (tensor<2xf32>, tensor<2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
