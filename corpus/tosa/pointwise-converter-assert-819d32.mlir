// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: PointwiseConverter: unreachable code in APFloat.cpp: This floating point format does not support Inf for tosa.cast (mixed-types, small-float)
// KIND: assert
// BLAME: tosa-to-linalg: PointwiseConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 13, case 375
// OUTPUT: 22.1.8=dd0545be
// CAUSE: assert | PointwiseConverter | needs=mixed-types,small-float ops=tosa.cast:float-to-int frame=linalg::GenericOp::create | unreachable code in APFloat.cpp: This floating point format does not support Inf
// CAUSE: miscompile | PointwiseConverter | needs=mixed-types,small-float ops=tosa.cast:float-to-int | value
// FORMAT: 2
//
// unreachable code in APFloat.cpp: This floating point format does not support Inf

func.func @f(%arg0: tensor<f6E2M3FN>) -> tensor<i32> {
  %0 = tosa.cast %arg0 : (tensor<f6E2M3FN>) -> tensor<i32>
  return %0 : tensor<i32>
}
