// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-scf))'
//
// TITLE: WhileOpConverter: invalid output for tosa.while_loop (encoding)
// KIND: invalid-output
// BLAME: tosa-to-scf: WhileOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 41, batch 176, case 346
// CAUSE: invalid-output | WhileOpConverter | needs=encoding untested=boolean,rank-0 ops=tosa.while_loop | 'scf.while' op along control flow edge from Operation scf.condition to parent: successor operand type #N 'T' should match successor input type #N 'T'
// FORMAT: 2
//
// 'scf.while' op along control flow edge from Operation scf.condition to parent: successor operand type #1 'tensor<i1>' should match successor input type #1 'tensor<i1, "layout">'

func.func @f(%arg0: tensor<i1>, %arg1: tensor<i1>, %arg2: tensor<i1>, %arg3: tensor<i32>, %arg4: tensor<i32>) -> tensor<i1> {
  %0:3 = tosa.while_loop (%arg5 = %arg4, %arg6 = %arg0, %arg7 = %arg0) : (tensor<i32>, tensor<i1>, tensor<i1>) -> (tensor<i32>, tensor<i1, "layout">, tensor<i1>) {
    tosa.yield %arg2 : tensor<i1>
  } do {
  ^bb0(%arg5: tensor<i32>, %arg6: tensor<i1>, %arg7: tensor<i1>):
    tosa.yield %arg3, %arg6, %arg1 : tensor<i32>, tensor<i1>, tensor<i1>
  }
  return %0#2 : tensor<i1>
}
