// RUN: mlir-opt %s --linalg-fold-unit-extent-dims
//
// TITLE: MoveInitOperandsToInput: invalid output for linalg.generic (encoding)
// KIND: invalid-output
// BLAME: linalg-fold-unit-extent-dims: MoveInitOperandsToInput
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/rewriting, seed 3, batch 108, case 978
// CAUSE: invalid-output | MoveInitOperandsToInput | needs=encoding ops=linalg.structured | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #1 ('tensor<1x3x1x2xi1>') to match type of corresponding result ('tensor<1x3x1x2xi1, "layout">')

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
func.func @f(%arg0: tensor<1x3x1x2xi1, "layout">) -> tensor<1x3x1x2xi1, "layout"> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%arg0 : tensor<1x3x1x2xi1, "layout">) {
  ^bb0(%out: i1):
    linalg.yield %out : i1
  } -> tensor<1x3x1x2xi1, "layout">
  return %0 : tensor<1x3x1x2xi1, "layout">
}
