// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.fuse: invalid output for linalg.generic, linalg.unpack (encoding)
// KIND: invalid-output
// BLAME: structured.fuse
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tiling, seed 11, batch 19, case 222
// CAUSE: invalid-output | structured.fuse | needs=encoding untested=unit-dim ops=linalg.structured,linalg.unpack | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #0 ('tensor<1xi32>') to match type of corresponding result ('tensor<1xi32, "layout">')

#map = affine_map<(d0) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x2xi32, "layout">, %arg1: tensor<2xi32, "layout">) -> tensor<2xi32, "layout"> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1x2xi32, "layout"> -> tensor<2xi32, "layout">
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%unpack : tensor<2xi32, "layout">) {
    ^bb0(%out: i32):
      linalg.yield %out : i32
    } -> tensor<2xi32, "layout">
    return %0 : tensor<2xi32, "layout">
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %1 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
