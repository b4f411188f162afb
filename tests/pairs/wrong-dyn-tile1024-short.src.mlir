// EXPECT: miscompile
// WHY: size 1024: each tile leaves out its last lane
func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %r = arith.muli %x, %x : tensor<?xi32>
  return %r : tensor<?xi32>
}
