// EXPECT: miscompile
// WHY: the loop runs 4 times although 100 - -100 does not fit in i8
func.func @f(%x: i8) -> i8 {
  %c_100_i8 = arith.constant -100 : i8
  %c100_i8 = arith.constant 100 : i8
  %c50_i8 = arith.constant 50 : i8
  %c1_i8 = arith.constant 1 : i8
  %r = scf.for %i = %c_100_i8 to %c100_i8 step %c50_i8 iter_args(%a = %x) -> i8 : i8 {
    %b = arith.addi %a, %c1_i8 : i8
    scf.yield %b : i8
  }
  return %r : i8
}
