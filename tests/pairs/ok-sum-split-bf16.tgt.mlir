func.func @f(%x: tensor<4096xbf16>) -> tensor<bf16> {
  %z = arith.constant dense<0.0> : tensor<bf16>
  %a = tensor.extract_slice %x[0] [1234] [1] : tensor<4096xbf16> to tensor<1234xbf16>
  %b = tensor.extract_slice %x[1234] [2862] [1] : tensor<4096xbf16> to tensor<2862xbf16>
  %h = linalg.reduce { arith.addf } ins(%a : tensor<1234xbf16>) outs(%z : tensor<bf16>) dimensions = [0]
  %r = linalg.reduce { arith.addf } ins(%b : tensor<2862xbf16>) outs(%h : tensor<bf16>) dimensions = [0]
  return %r : tensor<bf16>
}
