// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.tile_reduction_using_for: new poison for arith.addi, linalg.generic (extreme-value, flags, negative-value)
// KIND: miscompile
// BLAME: structured.tile_reduction_using_for
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#218538
// ORIGIN: linalg/reductions, seed 1, batch 174, case 828
// OUTPUT: 22.1.8 with assertions=deffab94, 22.1.8=deffab94
// CAUSE: miscompile | structured.tile_reduction_using_for | needs=extreme-value,flags,negative-value ops=arith.addi,linalg.reduction,linalg.structured | poison
// CAUSE: miscompile | structured.tile_reduction_using_for | needs=extreme-value,flags,negative-value untested=rank-0 ops=arith.addi,linalg.reduction,linalg.structured | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: tensor<2xi64> = [0, -32768]
// input %arg1: tensor<4x2xi64> = [[-32768, 2], [3, -4], [0, 4294967295], [9223372036854775807, -2]]
// expected result 0 = [9223372036854743042, 4294934523]
// actual   result 0 = [poison, 4294934523]
// first difference at [0]: expected 9223372036854743042, actual poison

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xi64>, %arg1: tensor<4x2xi64>) -> tensor<2xi64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg1 : tensor<4x2xi64>) outs(%arg0 : tensor<2xi64>) {
    ^bb0(%in: i64, %out: i64):
      %1 = arith.addi %out, %in overflow<nsw> : i64
      linalg.yield %1 : i64
    } -> tensor<2xi64>
    return %0 : tensor<2xi64>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.tile_reduction_using_forall: new poison for arith.addi, linalg.generic (extreme-value, flags, negative-value)
//| // KIND: miscompile
//| // BLAME: structured.tile_reduction_using_forall
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/reductions, seed 7, batch 103, case 581
//| // OUTPUT: 22.1.8 with assertions=a2d20a0a, 22.1.8=a2d20a0a
//| // CAUSE: miscompile | structured.tile_reduction_using_forall | needs=extreme-value,flags,negative-value ops=arith.addi,linalg.reduction,linalg.structured | poison
//| // FORMAT: 2
//| //
//| // result 0 is poison where the source defines it
//| // input %arg0: tensor<?x3x?xi32> = [[[-1, 2147483646, -1, 65535, 1077936129, 4, -32768], [2147483646, 65536, 32, 3, 0, 3, -2], [-1, 1, 1, 3, -1, 32, 31]], [[2, 16, -1, 0, 127, -2, 2], [1, 2, -2, 16, 16, -2, 4], [0, 32768, -1, 65536, 1077936129, 2147483647, 128]], [[31, 2, 32767, -1, 1077936129, 0, -2147483648], [2, 1, -4, -3, 2, -4, 2], [2147483647, -1073741824, 2, 1077936129, -3, 31, 127]]]
//| // input %arg1: tensor<?x3xi32> = [[4, -1073741824, 0], [0, -4, 2147483647], [-32768, 0, 1]]
//| // expected result 0 = [[poison, 1073807394, 66], [144, 31, poison], [-1069547488, -4, poison]]
//| // actual   result 0 = [[poison, poison, 66], [144, 31, poison], [-1069547488, -4, poison]]
//| // first difference at [0, 1]: expected 1073807394, actual poison
//|
//| #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
//| #map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<?x3x?xi32>, %arg1: tensor<?x3xi32>) -> tensor<?x3xi32> {
//|     %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : tensor<?x3x?xi32>) outs(%arg1 : tensor<?x3xi32>) {
//|     ^bb0(%in: i32, %out: i32):
//|       %1 = arith.addi %out, %in overflow<nsw> : i32
//|       linalg.yield %1 : i32
//|     } -> tensor<?x3xi32>
//|     return %0 : tensor<?x3xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %1 by num_threads = [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }
