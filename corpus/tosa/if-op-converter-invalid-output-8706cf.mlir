// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-scf))'
//
// TITLE: IfOpConverter: invalid output for tosa.cond_if (encoding)
// KIND: invalid-output
// BLAME: tosa-to-scf: IfOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 41, batch 96, case 148
// CAUSE: invalid-output | IfOpConverter | needs=encoding untested=boolean,rank-0 ops=tosa.cond_if | 'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #N 'tensor<NxfN, #sparse_tensor.encoding<{ map = (dN, dN) -> (dN
// CAUSE: invalid-output | IfOpConverter | needs=encoding untested=boolean,rank-0 ops=tosa.cond_if | 'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #N 'tensor<NxfN, #sparse_tensor.encoding<{ map = (dN, dN) -> (dN
// FORMAT: 2
//
// 'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'tensor<2x2xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>>' should match successor input type #0 'tensor<2x2xf32>'

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>, %arg3: tensor<2x2xf32, #sparse>, %arg4: tensor<i1>) -> tensor<2x2xf32> {
  %0 = tosa.cond_if %arg4 (%arg5 = %arg2, %arg6 = %arg0) : tensor<i1> (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32> {
  ^bb0(%arg5: tensor<2x2xf32>, %arg6: tensor<2x2xf32>):
    tosa.yield %arg3 : tensor<2x2xf32, #sparse>
  } else {
  ^bb0(%arg5: tensor<2x2xf32>, %arg6: tensor<2x2xf32>):
    tosa.yield %arg1 : tensor<2x2xf32>
  }
  return %0 : tensor<2x2xf32>
}
