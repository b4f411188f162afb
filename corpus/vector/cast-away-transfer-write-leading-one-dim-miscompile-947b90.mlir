// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: CastAwayTransferWriteLeadingOneDim: new undefined behaviour for vector.transfer_write (permutation)
// KIND: miscompile
// BLAME: apply_patterns.vector.cast_away_vector_leading_one_dim: CastAwayTransferWriteLeadingOneDim
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 2, batch 125, case 993
// OUTPUT: 22.1.8 with assertions=1548cc26, 22.1.8=1548cc26
// CAUSE: miscompile | CastAwayTransferWriteLeadingOneDim | needs=permutation untested=unit-dim ops=vector.transfer_write | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.transfer_write is out of bounds
// input %arg0: tensor<3x2x3xf32> = [[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0], [10.0, 11.0, 12.0]], [[13.0, 14.0, 15.0], [16.0, 17.0, 18.0]]]
// input %arg1: index = 19
// input %arg2: vector<1x2x1xf32> = [[[20.0], [21.0]]]
// input %arg3: vector<2x1x1xi1> = [[[1]], [[1]]]
// expected result 0 = [[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0], [10.0, 11.0, 12.0]], [[13.0, 14.0, 15.0], [16.0, 17.0, 18.0]]]

#map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<3x2x3xf32>, %arg1: index, %arg2: vector<1x2x1xf32>, %arg3: vector<2x1x1xi1>) -> tensor<3x2x3xf32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = vector.transfer_write %arg2, %arg0[%c0, %arg1, %c2], %arg3 {in_bounds = [false, false, true], permutation_map = #map} : vector<1x2x1xf32>, tensor<3x2x3xf32>
    return %0 : tensor<3x2x3xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !transform.any_op
    transform.yield 
  }
}
