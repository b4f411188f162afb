// EXPECT: miscompile
// WHY: x = 12345: expected true
func.func @f(%x: i64) -> i1 {
  %c152399025_i64 = arith.constant 152399025 : i64
  %s = arith.muli %x, %x overflow<nsw> : i64
  %r = arith.cmpi eq, %s, %c152399025_i64 : i64
  return %r : i1
}
