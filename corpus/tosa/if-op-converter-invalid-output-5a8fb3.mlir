// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-scf))'
//
// TITLE: IfOpConverter: invalid output for tosa.cond_if (dynamic-size)
// KIND: invalid-output
// BLAME: tosa-to-scf: IfOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 31, batch 176, case 362
// CAUSE: invalid-output | IfOpConverter | needs=dynamic-size untested=boolean,rank-0 ops=tosa.cond_if | 'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #N 'T' should match successor input type #N 'T'
// FORMAT: 2
//
// 'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'tensor<?xi32>' should match successor input type #0 'tensor<2xi32>'

func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<?xi32>, %arg2: tensor<2xi32>, %arg3: tensor<i1>) -> tensor<2xi32> {
  %0 = tosa.cond_if %arg3 (%arg4 = %arg0, %arg5 = %arg0) : tensor<i1> (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32> {
  ^bb0(%arg4: tensor<2xi32>, %arg5: tensor<2xi32>):
    tosa.yield %arg1 : tensor<?xi32>
  } else {
  ^bb0(%arg4: tensor<2xi32>, %arg5: tensor<2xi32>):
    tosa.yield %arg2 : tensor<2xi32>
  }
  return %0 : tensor<2xi32>
}
