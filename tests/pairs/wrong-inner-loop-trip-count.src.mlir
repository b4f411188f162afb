// EXPECT: miscompile
// WHY: m = 1, n = 41: the inner loop stops after 40 trips
func.func @f(%m: index, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %m step %c1 iter_args(%a = %c0) -> index {
    %s = scf.for %j = %c0 to %n step %c1 iter_args(%b = %a) -> index {
      %t = arith.addi %b, %j : index
      scf.yield %t : index
    }
    scf.yield %s : index
  }
  return %r : index
}
