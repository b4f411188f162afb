func.func @f(%x: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %c175921861_i64 = arith.constant 175921861 : i64
  %c44_i64 = arith.constant 44 : i64
  %p = arith.maxsi %x, %c0_i32 : i32
  %e = arith.extsi %p : i32 to i64
  %m = arith.muli %e, %c175921861_i64 : i64
  %h = arith.shrsi %m, %c44_i64 : i64
  %r = arith.trunci %h : i64 to i32
  return %r : i32
}
