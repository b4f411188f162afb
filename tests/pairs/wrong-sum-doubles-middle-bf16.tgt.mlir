func.func @f(%x: tensor<30000xbf16>) -> tensor<bf16> {
  %z = arith.constant dense<0.0> : tensor<bf16>
  %a = tensor.extract_slice %x[0] [12345] [1] : tensor<30000xbf16> to tensor<12345xbf16>
  %b = tensor.extract_slice %x[12344] [17656] [1] : tensor<30000xbf16> to tensor<17656xbf16>
  %h = linalg.reduce { arith.addf } ins(%a : tensor<12345xbf16>) outs(%z : tensor<bf16>) dimensions = [0]
  %r = linalg.reduce { arith.addf } ins(%b : tensor<17656xbf16>) outs(%h : tensor<bf16>) dimensions = [0]
  return %r : tensor<bf16>
}
