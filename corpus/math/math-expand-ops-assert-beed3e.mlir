// RUN: mlir-opt %s --math-expand-ops
//
// TITLE: math-expand-ops pattern for math.tanh: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw (dynamic-size)
// KIND: assert
// BLAME: math-expand-ops pattern for math.tanh
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#203753
// ORIGIN: arith/math-expansion, seed 2, batch 177, case 1404
// CAUSE: assert | math-expand-ops pattern for math.tanh | needs=dynamic-size ops=math.tanh frame=libMLIR.so+7db | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: invalid-output | math-expand-ops pattern for math.tanh | needs=dynamic-size ops=math.tanh | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

func.func @f(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = math.tanh %arg0 : tensor<?xf32>
  return %0 : tensor<?xf32>
}
