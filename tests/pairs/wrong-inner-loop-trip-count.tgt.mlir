func.func @f(%m: index, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c40 = arith.constant 40 : index
  %r = scf.for %i = %c0 to %m step %c1 iter_args(%a = %c0) -> index {
    %l = arith.minsi %n, %c40 : index
    %s = scf.for %j = %c0 to %l step %c1 iter_args(%b = %a) -> index {
      %t = arith.addi %b, %j : index
      scf.yield %t : index
    }
    scf.yield %s : index
  }
  return %r : index
}
