// EXPECT: miscompile
// WHY: only lane 2777 is set: it is left out
func.func @f(%x: tensor<8192xf16>) -> tensor<f16> {
  %z = arith.constant dense<0.0> : tensor<f16>
  %r = linalg.reduce { arith.addf } ins(%x : tensor<8192xf16>) outs(%z : tensor<f16>) dimensions = [0]
  return %r : tensor<f16>
}
