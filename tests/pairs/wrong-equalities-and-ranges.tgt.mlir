func.func @f(%x: i32, %y: i32, %z: i32, %w: i32) -> i1 {
  %r = arith.constant false
  return %r : i1
}
