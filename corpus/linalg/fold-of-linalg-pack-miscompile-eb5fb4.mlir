// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of linalg.pack: wrong result
// KIND: miscompile
// BLAME: canonicalize: fold of linalg.pack
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 95, case 75
// OUTPUT: 22.1.8 with assertions=8ffaba49, 22.1.8=8ffaba49
// CAUSE: miscompile | fold of linalg.pack | needs=nothing ops=linalg.pack | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i8 = -3
// input %arg1: tensor<2x2xi8> = [[0, -1], [0, 4]]
// expected result 0 = [[1, 1], [1, -3]]
// actual   result 0 = [[1, 1], [1, 1]]
// first difference at [1, 1]: expected -3, actual 1

func.func @f(%arg0: i8, %arg1: tensor<2x2xi8>) -> tensor<2x2xi8> {
  %cst = arith.constant dense<1> : tensor<3xi8>
  %pack = linalg.pack %cst padding_value(%arg0 : i8) outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<3xi8> -> tensor<2x2xi8>
  return %pack : tensor<2x2xi8>
}
