// RUN: mlir-opt %s --math-expand-ops
//
// TITLE: math-expand-ops pattern for math.ctlz: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw (dynamic-size)
// KIND: assert
// BLAME: math-expand-ops pattern for math.ctlz
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/math-expansion, seed 43, batch 61, case 8
// CAUSE: assert | math-expand-ops pattern for math.ctlz | needs=dynamic-size ops=math.ctlz frame=libMLIR.so+ff0 | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: invalid-output | math-expand-ops pattern for math.ctlz | needs=dynamic-size ops=math.ctlz | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

func.func @f(%arg0: tensor<?x2xi32>) -> tensor<?x2xi32> {
  %0 = math.ctlz %arg0 : tensor<?x2xi32>
  return %0 : tensor<?x2xi32>
}
