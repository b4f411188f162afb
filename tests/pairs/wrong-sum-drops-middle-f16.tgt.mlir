func.func @f(%x: tensor<8192xf16>) -> tensor<f16> {
  %z = arith.constant dense<0.0> : tensor<f16>
  %a = tensor.extract_slice %x[0] [2777] [1] : tensor<8192xf16> to tensor<2777xf16>
  %b = tensor.extract_slice %x[2778] [5414] [1] : tensor<8192xf16> to tensor<5414xf16>
  %h = linalg.reduce { arith.addf } ins(%a : tensor<2777xf16>) outs(%z : tensor<f16>) dimensions = [0]
  %r = linalg.reduce { arith.addf } ins(%b : tensor<5414xf16>) outs(%h : tensor<f16>) dimensions = [0]
  return %r : tensor<f16>
}
