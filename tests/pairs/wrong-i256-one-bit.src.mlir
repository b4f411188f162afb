// EXPECT: miscompile
// WHY: x = 2^201: the target clears bit 201
func.func @f(%x: i256) -> i256 {
  %c0_i256 = arith.constant 0 : i256
  %r = arith.ori %x, %c0_i256 : i256
  return %r : i256
}
