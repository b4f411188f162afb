// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pad_tiling_interface: new undefined behaviour for arith.fptoui, arith.sitofp, linalg.generic, linalg.index (loop-index)
// KIND: miscompile
// BLAME: structured.pad_tiling_interface
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/padding, seed 11, batch 27, case 88
// OUTPUT: 22.1.8 with assertions=56d5a8f0, 22.1.8=56d5a8f0
// CAUSE: miscompile | structured.pad_tiling_interface | needs=loop-index untested=mixed-types ops=linalg.structured,tensor.extract | undefined
// FORMAT: 2
//
// new undefined behaviour: tensor.extract is out of bounds
// input %arg0: tensor<2xi32> = [2, 3]
// input %arg1: tensor<1xi32> = [1]
// expected result 0 = [2]

#map = affine_map<(d0) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : tensor<1xi32>) {
    ^bb0(%out: i32):
      %1 = linalg.index 0 : index
      %extracted = tensor.extract %arg0[%1] : tensor<2xi32>
      %2 = arith.sitofp %extracted : i32 to f32
      %3 = arith.fptoui %2 : f32 to i32
      linalg.yield %3 : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
