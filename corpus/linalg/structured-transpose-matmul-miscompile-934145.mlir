// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.transpose_matmul: wrong result for arith.addf, arith.mulf, arith.uitofp, linalg.matmul (negative-value, unsigned)
// KIND: miscompile
// BLAME: structured.transpose_matmul
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/restructuring, seed 2, batch 341, case 590
// OUTPUT: 22.1.8 with assertions=b33b3eee, 22.1.8=b33b3eee
// CAUSE: miscompile | structured.transpose_matmul | needs=negative-value,unsigned untested=mixed-types ops=linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2xi8> = [[-3, 0], [-1, 0]]
// input %arg1: tensor<2x2xi8> = [[4, -4], [3, 2]]
// input %arg2: tensor<2x2xf32> = [[1.0, 4.0], [-3.0, -4.0]]
// expected result 0 = [[1013.0, 63760.0], [1017.0, 64256.0]]
// actual   result 0 = [[-11.0, 16.0], [-7.0, 0.0]]
// first difference at [0, 0]: expected 1013.0, actual -11.0
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.transpose_matmul %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
