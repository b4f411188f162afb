// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | mlir-difftest compare %s -
//
// TITLE: PointwiseConverter: wrong result for tosa.cast (extreme-value, small-float)
// KIND: miscompile
// BLAME: tosa-to-linalg: PointwiseConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 24, batch 39, case 36
// OUTPUT: 22.1.8 with assertions=85da29bb, 22.1.8=85da29bb
// CAUSE: miscompile | PointwiseConverter | needs=extreme-value,small-float untested=boolean ops=tosa.cast:float-to-int | value
// CAUSE: miscompile | PointwiseConverter | needs=boolean,extreme-value,small-float ops=tosa.cast:float-to-int | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<f8E8M0FNU> = 6e-39
// expected result 0 = 1
// actual   result 0 = 0

func.func @f(%arg0: tensor<f8E8M0FNU>) -> tensor<i1> {
  %0 = tosa.cast %arg0 : (tensor<f8E8M0FNU>) -> tensor<i1>
  return %0 : tensor<i1>
}
