func.func @f(%x: tensor<50000xi32>) -> tensor<i32> {
  %z = arith.constant dense<-2147483648> : tensor<i32>
  %a = tensor.extract_slice %x[0] [23456] [1] : tensor<50000xi32> to tensor<23456xi32>
  %b = tensor.extract_slice %x[23457] [26543] [1] : tensor<50000xi32> to tensor<26543xi32>
  %h = linalg.reduce { arith.maxsi } ins(%a : tensor<23456xi32>) outs(%z : tensor<i32>) dimensions = [0]
  %r = linalg.reduce { arith.maxsi } ins(%b : tensor<26543xi32>) outs(%h : tensor<i32>) dimensions = [0]
  return %r : tensor<i32>
}
