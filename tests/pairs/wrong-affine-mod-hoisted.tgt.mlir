func.func @f(%a: index, %d: index, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %q = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%a, %d]
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %c0) -> index {
    scf.yield %q : index
  }
  return %r : index
}
