func.func @f(%x: i32, %y: i32) -> i32 {
  %c500_i32 = arith.constant 500 : i32
  %c3_i32 = arith.constant 3 : i32
  %c300_i32 = arith.constant 300 : i32
  %a = arith.cmpi sgt, %x, %c500_i32 : i32
  cf.cond_br %a, ^bb1, ^bb3(%y : i32)
^bb1:
  %m = arith.muli %x, %c3_i32 : i32
  %s = arith.subi %y, %m : i32
  %b = arith.cmpi eq, %s, %c300_i32 : i32
  cf.cond_br %b, ^bb2, ^bb3(%y : i32)
^bb2:
  cf.br ^bb3(%y : i32)
^bb3(%r: i32):
  return %r : i32
}
