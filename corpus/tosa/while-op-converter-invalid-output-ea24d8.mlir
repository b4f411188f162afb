// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-scf))'
//
// TITLE: WhileOpConverter: invalid output for tosa.while_loop
// KIND: invalid-output
// BLAME: tosa-to-scf: WhileOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 41, batch 207, case 453
// CAUSE: invalid-output | WhileOpConverter | needs=nothing untested=boolean,unit-dim ops=tosa.while_loop | 'tensor.extract' op incorrect number of indices for extract_element
// FORMAT: 2
//
// 'tensor.extract' op incorrect number of indices for extract_element

func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>, %arg3: tensor<2xi32>, %arg4: tensor<1xi1>, %arg5: tensor<i32>) -> tensor<2xi32> {
  %0:3 = tosa.while_loop (%arg6 = %arg5, %arg7 = %arg0, %arg8 = %arg1) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<i32>, tensor<2xi32>, tensor<2xi32>) {
    tosa.yield %arg4 : tensor<1xi1>
  } do {
  ^bb0(%arg6: tensor<i32>, %arg7: tensor<2xi32>, %arg8: tensor<2xi32>):
    tosa.yield %arg2, %arg3, %arg7 : tensor<i32>, tensor<2xi32>, tensor<2xi32>
  }
  return %0#1 : tensor<2xi32>
}
