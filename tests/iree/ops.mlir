// One function for each group of ops in examples/iree_plugin.py. equivalent.mlir computes the same
// with upstream ops.
#id = affine_map<(i, j) -> (i, j)>
#transposed = affine_map<(i, j) -> (j, i)>
#row = affine_map<(i, j) -> (i)>
#scalar = affine_map<(i, j) -> ()>

util.func public @dequantize(%q: tensor<3x2xi8>, %zero: tensor<2xi8>) -> tensor<2x3xf32> {
  %scale = arith.constant 0.5 : f32
  %init = tensor.empty() : tensor<2x3xf32>
  %0 = iree_linalg_ext.dequantize_affine <indexing_maps = [#transposed, #scalar, #row, #id], input_unsigned, zp_unsigned>
      ins(%q, %scale, %zero : tensor<3x2xi8>, f32, tensor<2xi8>) outs(%init : tensor<2x3xf32>) -> tensor<2x3xf32>
  util.return %0 : tensor<2x3xf32>
}

util.func public @quantize() -> tensor<1x4xi8> {
  %x = util.unfoldable_constant dense<[[1.0, 3.0, -100.0, 100.0]]> : tensor<1x4xf32>
  %scale = arith.constant 2.0 : f32
  %zero = arith.constant 1 : i8
  %init = tensor.empty() : tensor<1x4xi8>
  %0 = iree_linalg_ext.quantize_affine <indexing_maps = [#id, #scalar, #scalar, #id], quant_min = -8, quant_max = 7>
      ins(%x, %scale, %zero : tensor<1x4xf32>, f32, i8) outs(%init : tensor<1x4xi8>) -> tensor<1x4xi8>
  util.return %0 : tensor<1x4xi8>
}

util.func public @gather(%source: tensor<3x2xi32>) -> tensor<2x2xi32> {
  %rows = flow.tensor.constant dense<[2, 0]> : tensor<2xi32>
  %init = flow.tensor.empty : tensor<2x2xi32>
  %0 = iree_linalg_ext.gather dimension_map = [0]
      ins(%source, %rows : tensor<3x2xi32>, tensor<2xi32>) outs(%init : tensor<2x2xi32>) -> tensor<2x2xi32>
  util.return %0 : tensor<2x2xi32>
}

util.global private @bytes = dense<[1, 2, 3, 4]> : tensor<4xi8>
util.func public @bitcast() -> tensor<1x2xi16> {
  %0 = util.global.load @bytes : tensor<4xi8>
  %1 = flow.tensor.bitcast %0 : tensor<4xi8> -> tensor<2xi16>
  %2 = flow.tensor.reshape %1 : tensor<2xi16> -> tensor<1x2xi16>
  util.return %2 : tensor<1x2xi16>
}

util.func public @dispatch(%x: i32) -> tensor<2xi32> {
  %0 = util.optimization_barrier %x : i32
  %1 = flow.tensor.splat %0 : tensor<2xi32>
  %2 = flow.dispatch.region -> (tensor<2xi32>) {
    %sum = arith.addi %1, %1 : tensor<2xi32>
    flow.return %sum : tensor<2xi32>
  }
  %3 = flow.tensor.clone %2 : tensor<2xi32>
  util.return %3 : tensor<2xi32>
}
