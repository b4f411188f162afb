func.func @f(%x: vector<4xi32>) -> i1 {
  %r = arith.constant false
  return %r : i1
}
