// EXPECT: miscompile
// WHY: x = 6000, y = 4321: expected true
func.func @f(%x: i32, %y: i32) -> i1 {
  %c10321_i32 = arith.constant 10321 : i32
  %c1679_i32 = arith.constant 1679 : i32
  %s = arith.addi %x, %y : i32
  %d = arith.subi %x, %y : i32
  %a = arith.cmpi eq, %s, %c10321_i32 : i32
  %b = arith.cmpi eq, %d, %c1679_i32 : i32
  %r = arith.andi %a, %b : i1
  return %r : i1
}
