func.func @f(%n: index, %x: i32) -> i32 {
  %c1000 = arith.constant 1000 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = arith.minsi %n, %c1000 : index
  %r = scf.for %i = %c0 to %m step %c1 iter_args(%a = %x) -> i32 {
    %v = arith.index_cast %i : index to i32
    %b = arith.addi %a, %v : i32
    scf.yield %b : i32
  }
  return %r : i32
}
