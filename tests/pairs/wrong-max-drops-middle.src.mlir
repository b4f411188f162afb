// EXPECT: miscompile
// WHY: lane 23456 is the largest
func.func @f(%x: tensor<50000xi32>) -> tensor<i32> {
  %z = arith.constant dense<-2147483648> : tensor<i32>
  %r = linalg.reduce { arith.maxsi } ins(%x : tensor<50000xi32>) outs(%z : tensor<i32>) dimensions = [0]
  return %r : tensor<i32>
}
