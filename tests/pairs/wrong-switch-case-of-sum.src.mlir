// EXPECT: miscompile
// WHY: x = 70000: expected 1, actual 0
func.func @f(%x: i32) -> i32 {
  %c1234_i32 = arith.constant 1234 : i32
  %c0_i32 = arith.constant 0 : i32
  %c5_i32 = arith.constant 5 : i32
  %c1_i32 = arith.constant 1 : i32
  %s = arith.addi %x, %c1234_i32 : i32
  cf.switch %s : i32, [default: ^bb1(%c0_i32 : i32), 5: ^bb1(%c5_i32 : i32), 71234: ^bb1(%c1_i32 : i32)]
^bb1(%r: i32):
  return %r : i32
}
