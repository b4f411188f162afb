func.func @f(%x: i256) -> i256 {
  %c1_i256 = arith.constant 1 : i256
  %c201_i256 = arith.constant 201 : i256
  %c_1_i256 = arith.constant -1 : i256
  %b = arith.shli %c1_i256, %c201_i256 : i256
  %n = arith.xori %b, %c_1_i256 : i256
  %r = arith.andi %x, %n : i256
  return %r : i256
}
