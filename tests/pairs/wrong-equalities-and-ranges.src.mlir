// EXPECT: miscompile
// WHY: x = 4242, y = 9001, z = -7001, w = 4243: expected true
func.func @f(%x: i32, %y: i32, %z: i32, %w: i32) -> i1 {
  %c4242_i32 = arith.constant 4242 : i32
  %c9000_i32 = arith.constant 9000 : i32
  %c9003_i32 = arith.constant 9003 : i32
  %c_7000_i32 = arith.constant -7000 : i32
  %c1_i32 = arith.constant 1 : i32
  %a = arith.cmpi eq, %x, %c4242_i32 : i32
  %b = arith.cmpi sgt, %y, %c9000_i32 : i32
  %c = arith.cmpi slt, %y, %c9003_i32 : i32
  %d = arith.cmpi slt, %z, %c_7000_i32 : i32
  %n = arith.addi %x, %c1_i32 : i32
  %e = arith.cmpi eq, %w, %n : i32
  %ab = arith.andi %a, %b : i1
  %cd = arith.andi %c, %d : i1
  %abcd = arith.andi %ab, %cd : i1
  %r = arith.andi %abcd, %e : i1
  return %r : i1
}
