// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg,tosa-to-arith{include-apply-rescale use-32-bit}))' | mlir-difftest compare %s -
//
// TITLE: PointwiseConverter: new poison for tosa.mul
// KIND: miscompile
// BLAME: tosa-to-linalg+tosa-to-arith: PointwiseConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tosa, seed 41, batch 78, case 159
// OUTPUT: 22.1.8 with assertions=80b5700e, 22.1.8=80b5700e
// CAUSE: miscompile | PointwiseConverter | needs=nothing untested=mixed-types,unit-dim,zero ops=tosa.mul | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: tensor<2xi8> = [2, -2]
// input %arg1: tensor<1xi8> = [0]
// expected result 0 = [4, 4]
// actual   result 0 = [poison, poison]
// first difference at [0]: expected 4, actual poison

func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<1xi8>) -> tensor<2xi32> {
  %0 = tosa.mul %arg0, %arg0, %arg1 : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
