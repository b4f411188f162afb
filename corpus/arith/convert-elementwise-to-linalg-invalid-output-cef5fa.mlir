// RUN: mlir-opt %s --convert-elementwise-to-linalg
//
// TITLE: ConvertAnyElementwiseMappableOpOnRankedTensors: invalid output for arith.sitofp (encoding)
// KIND: invalid-output
// BLAME: convert-elementwise-to-linalg: ConvertAnyElementwiseMappableOpOnRankedTensors
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/rewriting, seed 3, batch 108, case 811
// CAUSE: invalid-output | ConvertAnyElementwiseMappableOpOnRankedTensors | needs=encoding untested=mixed-types ops=arith.sitofp | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #1 ('tensor<1xf32>') to match type of corresponding result ('tensor<1xf32, "layout">')

func.func @f(%arg0: tensor<1xi32, "layout">) -> tensor<1xf32, "layout"> {
  %0 = arith.sitofp %arg0 : tensor<1xi32, "layout"> to tensor<1xf32, "layout">
  return %0 : tensor<1xf32, "layout">
}
