// EXPECT: miscompile
// WHY: bits 20 to 39 of x xor 77777 are 654321: expected true
func.func @f(%x: i64) -> i1 {
  %c77777777777_i64 = arith.constant 77777777777 : i64
  %c20_i64 = arith.constant 20 : i64
  %c1048575_i64 = arith.constant 1048575 : i64
  %c654321_i64 = arith.constant 654321 : i64
  %v = arith.xori %x, %c77777777777_i64 : i64
  %s = arith.shrui %v, %c20_i64 : i64
  %m = arith.andi %s, %c1048575_i64 : i64
  %r = arith.cmpi eq, %m, %c654321_i64 : i64
  return %r : i1
}
