// EXPECT: miscompile
// WHY: a NaN lane: expected NaN
func.func @f(%x: tensor<300x300xf32>, %y: tensor<300x300xf32>) -> tensor<300x300xf32> {
  %r = arith.maximumf %x, %y : tensor<300x300xf32>
  return %r : tensor<300x300xf32>
}
