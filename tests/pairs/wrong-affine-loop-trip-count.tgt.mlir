func.func @f(%n: index, %x: i32) -> i32 {
  %r = affine.for %i = 0 to min affine_map<()[s0] -> (s0, 48)>()[%n] iter_args(%a = %x) -> i32 {
    %v = arith.index_cast %i : index to i32
    %b = arith.addi %a, %v : i32
    affine.yield %b : i32
  }
  return %r : i32
}
