// EXPECT: ok
// WHY: tiles of 16x64 with remainders
func.func @f(%x: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %r = arith.muli %x, %x : tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}
