// EXPECT: miscompile
// WHY: lane 49998 is the largest
func.func @f(%x: tensor<50000xf32>) -> tensor<f32> {
  %z = arith.constant dense<0xFF800000> : tensor<f32>
  %r = linalg.reduce { arith.maximumf } ins(%x : tensor<50000xf32>) outs(%z : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}
