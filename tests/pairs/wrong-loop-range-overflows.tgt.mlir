func.func @f(%x: i8) -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %r = arith.addi %x, %c0_i8 : i8
  return %r : i8
}
