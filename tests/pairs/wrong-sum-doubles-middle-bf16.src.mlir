// EXPECT: miscompile
// WHY: only lane 12344 is set: it is added twice
func.func @f(%x: tensor<30000xbf16>) -> tensor<bf16> {
  %z = arith.constant dense<0.0> : tensor<bf16>
  %r = linalg.reduce { arith.addf } ins(%x : tensor<30000xbf16>) outs(%z : tensor<bf16>) dimensions = [0]
  return %r : tensor<bf16>
}
