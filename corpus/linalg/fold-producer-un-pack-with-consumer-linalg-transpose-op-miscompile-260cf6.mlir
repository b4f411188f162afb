// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: FoldProducerUnPackWithConsumerLinalgTransposeOp: wrong result for linalg.generic, linalg.unpack (permutation)
// KIND: miscompile
// BLAME: apply_patterns.tensor.fold_into_pack_and_unpack: FoldProducerUnPackWithConsumerLinalgTransposeOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 2, batch 127, case 529
// OUTPUT: 22.1.8 with assertions=1d640973, 22.1.8=1d640973
// CAUSE: miscompile | FoldProducerUnPackWithConsumerLinalgTransposeOp | needs=permutation ops=linalg.structured,linalg.unpack | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2x3xi32> = [[[2, 3, 1], [3, -2, -4]], [[-4, -1, 4], [-4, -2, 1]]]
// input %arg1: i32 = -1
// input %arg2: tensor<5x2xi32> = [[4, 0], [1, -2], [1, -3], [0, -1], [0, 2]]
// input %arg3: tensor<2x5xi32> = [[-3, 2, -2, -4, 4], [0, -1, -4, 0, -1]]
// expected result 0 = [[-1, -1], [-1, -1], [-1, -1], [-1, -1], [-1, -1]]
// actual   result 0 = [[2, 3], [3, -2], [1, -4], [-4, -4], [-1, -2]]
// first difference at [0, 0]: expected -1, actual 2
// native execution: the output does not lower to LLVM and run

#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x3xi32>, %arg1: i32, %arg2: tensor<5x2xi32>, %arg3: tensor<2x5xi32>) -> tensor<5x2xi32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [3] into %arg3 : tensor<2x2x3xi32> -> tensor<2x5xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%unpack : tensor<2x5xi32>) outs(%arg2 : tensor<5x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<5x2xi32>
    return %0 : tensor<5x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
    transform.yield 
  }
}
