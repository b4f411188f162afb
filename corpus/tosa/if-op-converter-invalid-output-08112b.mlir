// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-scf))'
//
// TITLE: IfOpConverter: invalid output for tosa.cond_if
// KIND: invalid-output
// BLAME: tosa-to-scf: IfOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 42, batch 205, case 408
// CAUSE: invalid-output | IfOpConverter | needs=nothing untested=boolean,unit-dim ops=tosa.cond_if | 'tensor.extract' op incorrect number of indices for extract_element
// FORMAT: 2
//
// 'tensor.extract' op incorrect number of indices for extract_element

func.func @f(%arg0: tensor<1xi1>, %arg1: tensor<f32>) -> tensor<f32> {
  %0 = tosa.cond_if %arg0 (%arg2 = %arg1, %arg3 = %arg1) : tensor<1xi1> (tensor<f32>, tensor<f32>) -> tensor<f32> {
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    tosa.yield %arg2 : tensor<f32>
  } else {
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    tosa.yield %arg2 : tensor<f32>
  }
  return %0 : tensor<f32>
}
