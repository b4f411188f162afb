func.func @f(%x: tensor<50000xf32>) -> tensor<f32> {
  %z = arith.constant dense<0xFF800000> : tensor<f32>
  %a = tensor.extract_slice %x[0] [49998] [1] : tensor<50000xf32> to tensor<49998xf32>
  %b = tensor.extract_slice %x[49999] [1] [1] : tensor<50000xf32> to tensor<1xf32>
  %h = linalg.reduce { arith.maximumf } ins(%a : tensor<49998xf32>) outs(%z : tensor<f32>) dimensions = [0]
  %r = linalg.reduce { arith.maximumf } ins(%b : tensor<1xf32>) outs(%h : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}
