// EXPECT: miscompile
// WHY: n = 0, d = 0: the target takes a remainder by zero
func.func @f(%a: index, %d: index, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %c0) -> index {
    %q = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%a, %d]
    scf.yield %q : index
  }
  return %r : index
}
