// EXPECT: ok
// WHY: a sum in two parts
func.func @f(%x: tensor<4096xbf16>) -> tensor<bf16> {
  %z = arith.constant dense<0.0> : tensor<bf16>
  %r = linalg.reduce { arith.addf } ins(%x : tensor<4096xbf16>) outs(%z : tensor<bf16>) dimensions = [0]
  return %r : tensor<bf16>
}
