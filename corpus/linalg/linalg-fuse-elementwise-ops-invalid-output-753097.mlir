// RUN: mlir-opt %s --linalg-fuse-elementwise-ops
//
// TITLE: RemoveOutsDependency: invalid output for linalg.generic (encoding)
// KIND: invalid-output
// BLAME: linalg-fuse-elementwise-ops: RemoveOutsDependency
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/rewriting, seed 3, batch 58, case 1178
// CAUSE: invalid-output | RemoveOutsDependency | needs=encoding ops=linalg.several-results,linalg.structured | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #1 ('tensor<3x2xi64>') to match type of corresponding result ('tensor<3x2xi64, "layout">')

#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<3x2xi32>, %arg1: i64, %arg2: tensor<3x2xi64, "layout">) -> (tensor<3x2xi64, "layout">, tensor<3x2xi32>) {
  %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<3x2xi32>) outs(%arg2, %arg0 : tensor<3x2xi64, "layout">, tensor<3x2xi32>) {
  ^bb0(%in: i32, %out: i64, %out_0: i32):
    linalg.yield %arg1, %in : i64, i32
  } -> (tensor<3x2xi64, "layout">, tensor<3x2xi32>)
  return %0#0, %0#1 : tensor<3x2xi64, "layout">, tensor<3x2xi32>
}
