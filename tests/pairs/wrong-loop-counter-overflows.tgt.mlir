func.func @f(%x: i8) -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %c101_i8 = arith.constant 101 : i8
  %c50_i8 = arith.constant 50 : i8
  %r = scf.for %i = %c0_i8 to %c101_i8 step %c50_i8 iter_args(%a = %x) -> i8 : i8 {
    scf.yield %i : i8
  }
  return %r : i8
}
