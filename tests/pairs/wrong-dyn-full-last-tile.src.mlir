// EXPECT: miscompile
// WHY: size 48: a full last tile gets size 0
func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %r = arith.muli %x, %x : tensor<?xi32>
  return %r : tensor<?xi32>
}
