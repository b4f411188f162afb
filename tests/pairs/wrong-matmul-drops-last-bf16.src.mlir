// EXPECT: miscompile
// WHY: only the last column of a and last row of b are set: actual 0
func.func @f(%a: tensor<4x2048xbf16>, %b: tensor<2048x4xbf16>) -> tensor<4x4xbf16> {
  %z = arith.constant dense<0.0> : tensor<4x4xbf16>
  %x = tensor.extract_slice %a[0, 0] [4, 2048] [1, 1] : tensor<4x2048xbf16> to tensor<4x2048xbf16>
  %y = tensor.extract_slice %b[0, 0] [2048, 4] [1, 1] : tensor<2048x4xbf16> to tensor<2048x4xbf16>
  %r = linalg.matmul ins(%x, %y : tensor<4x2048xbf16>, tensor<2048x4xbf16>) outs(%z : tensor<4x4xbf16>) -> tensor<4x4xbf16>
  return %r : tensor<4x4xbf16>
}
