// EXPECT: miscompile
// WHY: x = 777123: expected true
func.func @f(%x: i32) -> i1 {
  %c1000_i32 = arith.constant 1000 : i32
  %c777_i32 = arith.constant 777 : i32
  %c123_i32 = arith.constant 123 : i32
  %q = arith.divui %x, %c1000_i32 : i32
  %m = arith.remui %x, %c1000_i32 : i32
  %a = arith.cmpi eq, %q, %c777_i32 : i32
  %b = arith.cmpi eq, %m, %c123_i32 : i32
  %r = arith.andi %a, %b : i1
  return %r : i1
}
