// EXPECT: miscompile
// WHY: x = 3333, y = 9999: the target's set lacks this point
func.func @f(%x: index, %y: index) -> index {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %r = affine.if affine_set<()[s0, s1] : (s0 - 3333 >= 0, s1 - s0 * 3 == 0)>()[%x, %y] -> index {
    affine.yield %c1 : index
  } else {
    affine.yield %c0 : index
  }
  return %r : index
}
