// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of tosa.mul: wrong result (infinity, mixed-types)
// KIND: miscompile
// BLAME: canonicalize: fold of tosa.mul
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 30, case 83
// OUTPUT: 22.1.8 with assertions=424c5127, 22.1.8=424c5127
// CAUSE: miscompile | fold of tosa.mul | needs=infinity,mixed-types untested=unit-dim,zero ops=tosa.mul | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<3xf32> = [-inf, -inf, -inf]
// input %arg1: tensor<1xi8> = [0]
// expected result 0 = [nan, nan, nan]
// actual   result 0 = [-0.0, -0.0, -0.0]
// first difference at [0]: expected nan, actual -0.0

func.func @f(%arg0: tensor<3xf32>, %arg1: tensor<1xi8>) -> tensor<3xf32> {
  %0 = "tosa.const"() <{values = dense<-0.000000e+00> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = tosa.mul %0, %arg0, %arg1 : (tensor<3xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// WITNESS: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//| //
//| // TITLE: fold of tosa.mul: wrong result (mixed-types, negative-value)
//| // KIND: miscompile
//| // BLAME: canonicalize: fold of tosa.mul
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/tosa, seed 41, batch 56, case 161
//| // OUTPUT: 22.1.8 with assertions=018a4983, 22.1.8=018a4983
//| // CAUSE: miscompile | fold of tosa.mul | needs=mixed-types,negative-value untested=unit-dim ops=tosa.mul | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = [[-1, -1, -1, -1, -1], [-1, -1, -1, -1, -1], [-1, -1, -1, -1, -1], [-1, -1, -1, -1, -1]]
//| // actual   result 0 = [[65535, 65535, 65535, 65535, 65535], [65535, 65535, 65535, 65535, 65535], [65535, 65535, 65535, 65535, 65535], [65535, 65535, 65535, 65535, 65535]]
//| // first difference at [0, 0]: expected -1, actual 65535
//| // native execution: confirms the wrong value
//|
//| func.func @f() -> tensor<4x5xi32> {
//|   %0 = "tosa.const"() <{values = dense<-1> : tensor<4x5xi16>}> : () -> tensor<4x5xi16>
//|   %1 = "tosa.const"() <{values = dense<1> : tensor<1x1xi16>}> : () -> tensor<1x1xi16>
//|   %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
//|   %3 = tosa.mul %1, %0, %2 : (tensor<1x1xi16>, tensor<4x5xi16>, tensor<1xi8>) -> tensor<4x5xi32>
//|   return %3 : tensor<4x5xi32>
//| }
