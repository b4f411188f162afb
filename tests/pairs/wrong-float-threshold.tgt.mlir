func.func @f(%x: f32) -> i1 {
  %three = arith.constant 3.0 : f32
  %k = arith.constant 1234.5 : f32
  %m = arith.mulf %x, %three : f32
  %r = arith.cmpf ole, %m, %k : f32
  return %r : i1
}
