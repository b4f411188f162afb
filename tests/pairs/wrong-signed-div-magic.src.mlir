// EXPECT: miscompile
// WHY: x = 2147399999: the multiplier has too few bits for large dividends
func.func @f(%x: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %c100000_i32 = arith.constant 100000 : i32
  %p = arith.maxsi %x, %c0_i32 : i32
  %r = arith.divsi %p, %c100000_i32 : i32
  return %r : i32
}
