func.func @f(%x: i32) -> i1 {
  %r = arith.constant false
  return %r : i1
}
