// EXPECT: miscompile
// WHY: x = 54321: 37 * x + 11 is 2009888
func.func @f(%x: i32) -> i1 {
  %c37_i32 = arith.constant 37 : i32
  %c11_i32 = arith.constant 11 : i32
  %c2009888_i32 = arith.constant 2009888 : i32
  %m = arith.muli %x, %c37_i32 : i32
  %s = arith.addi %m, %c11_i32 : i32
  %r = arith.cmpi ult, %s, %c2009888_i32 : i32
  return %r : i1
}
