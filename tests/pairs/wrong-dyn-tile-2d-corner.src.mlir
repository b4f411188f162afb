// EXPECT: miscompile
// WHY: 17x65: a tile off both edges reads column 0
func.func @f(%x: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %r = arith.muli %x, %x : tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}
