util.func public @dequantize(%q: tensor<3x2xi8>, %zero: tensor<2xi8>) -> tensor<2x3xf32> {
  %scale = arith.constant 0.5 : f32
  %0 = tensor.generate {
  ^bb0(%i: index, %j: index):
    %a = tensor.extract %q[%j, %i] : tensor<3x2xi8>
    %b = tensor.extract %zero[%i] : tensor<2xi8>
    %x = arith.uitofp %a : i8 to f32
    %y = arith.uitofp %b : i8 to f32
    %difference = arith.subf %x, %y : f32
    %product = arith.mulf %difference, %scale : f32
    tensor.yield %product : f32
  } : tensor<2x3xf32>
  util.return %0 : tensor<2x3xf32>
}

util.func public @quantize() -> tensor<1x4xi8> {
  %0 = arith.constant dense<[[1, 3, -8, 7]]> : tensor<1x4xi8>
  util.return %0 : tensor<1x4xi8>
}

util.func public @gather(%source: tensor<3x2xi32>) -> tensor<2x2xi32> {
  %a = tensor.extract_slice %source[2, 0] [1, 2] [1, 1] : tensor<3x2xi32> to tensor<1x2xi32>
  %b = tensor.extract_slice %source[0, 0] [1, 2] [1, 1] : tensor<3x2xi32> to tensor<1x2xi32>
  %0 = tensor.concat dim(0) %a, %b : (tensor<1x2xi32>, tensor<1x2xi32>) -> tensor<2x2xi32>
  util.return %0 : tensor<2x2xi32>
}

util.func public @bitcast() -> tensor<1x2xi16> {
  %0 = arith.constant dense<[[0x0201, 0x0403]]> : tensor<1x2xi16>
  util.return %0 : tensor<1x2xi16>
}

util.func public @dispatch(%x: i32) -> tensor<2xi32> {
  %sum = arith.addi %x, %x : i32
  %0 = tensor.splat %sum : tensor<2xi32>
  util.return %0 : tensor<2xi32>
}
