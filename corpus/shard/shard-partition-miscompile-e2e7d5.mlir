// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(shard-partition))' | mlir-difftest compare %s -
//
// TITLE: shard-partition: wrong result for arith.index_cast, linalg.generic, linalg.index, shard.shard (loop-index)
// KIND: miscompile
// BLAME: shard-partition
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: shard/propagation, seed 1, batch 2, case 140
// OUTPUT: 22.1.8 with assertions=fb46edd8, 22.1.8=fb46edd8
// CAUSE: miscompile | shard-partition | needs=loop-index ops=linalg.structured | value
// FORMAT: 2
//
// result 0 on device (1) has a wrong value
// grid = 2
// input %arg0: tensor<2x2xi32> = [[2, 3], [1, 3]]
// expected result 0 on device (0) = [[0], [0]]
// actual   result 0 on device (0) = [[0], [0]]
// expected result 0 on device (1) = [[1], [1]]
// actual   result 0 on device (1) = [[0], [0]]
// first difference at [0, 0]: expected 1, actual 0

"builtin.module"() ({
  "shard.grid"() <{shape = array<i64: 2>, sym_name = "g"}> : () -> ()
  "func.func"() <{function_type = (tensor<2x2xi32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2xi32>):
    %0 = "shard.sharding"() <{grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[], [0]]>, static_halo_sizes = array<i64>, static_sharded_dims_offsets = array<i64>}> : () -> !shard.sharding
    %1 = "shard.shard"(%arg0, %0) <{annotate_for_users}> : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
    %2 = "linalg.generic"(%1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg1: i32):
      %4 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %5 = "arith.index_cast"(%4) : (index) -> i32
      "linalg.yield"(%5) : (i32) -> ()
    }) : (tensor<2x2xi32>) -> tensor<2x2xi32>
    %3 = "shard.shard"(%2, %0) : (tensor<2x2xi32>, !shard.sharding) -> tensor<2x2xi32>
    "func.return"(%3) : (tensor<2x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
