func.func @f(%x: i64) -> i1 {
  %r = arith.constant false
  return %r : i1
}
