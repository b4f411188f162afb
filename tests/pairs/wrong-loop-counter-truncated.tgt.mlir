func.func @f(%n: index, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> i32 {
    %t = arith.index_cast %i : index to i8
    %v = arith.extsi %t : i8 to i32
    %b = arith.addi %a, %v : i32
    scf.yield %b : i32
  }
  return %r : i32
}
