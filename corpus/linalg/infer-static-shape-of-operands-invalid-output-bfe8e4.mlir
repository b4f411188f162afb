// RUN: mlir-opt %s --canonicalize
//
// TITLE: InferStaticShapeOfOperands: invalid output for arith.subf, linalg.sub
// KIND: invalid-output
// BLAME: canonicalize: InferStaticShapeOfOperands
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/folding, seed 2, batch 244, case 1186
// CAUSE: invalid-output | InferStaticShapeOfOperands | needs=nothing untested=dynamic-size ops=linalg.structured | 'linalg.sub' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// 'linalg.sub' op inferred input/output operand #1 has shape's dimension #0 to be 3, but found 2

func.func @f(%arg0: tensor<?x?xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<3x?xf32>) -> tensor<?x?xf32> {
  %0 = linalg.sub ins(%arg2, %arg1 : tensor<3x?xf32>, tensor<2x2xf32>) outs(%arg0 : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
