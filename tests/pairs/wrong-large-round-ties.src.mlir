// EXPECT: miscompile
// WHY: a lane of 2.5: expected 3, actual 2
func.func @f(%x: tensor<300x300xf32>) -> tensor<300x300xf32> {
  %r = math.round %x : tensor<300x300xf32>
  return %r : tensor<300x300xf32>
}
