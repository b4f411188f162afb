// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.add: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw (dynamic-size)
// KIND: assert
// BLAME: canonicalize: fold of tosa.add
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 12, batch 1, case 177
// CAUSE: assert | fold of tosa.add | needs=dynamic-size ops=tosa.add frame=tosa::AddOp::fold | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: invalid-output | fold of tosa.add | needs=dynamic-size ops=tosa.add | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

func.func @f() -> tensor<2x?xi32> {
  %0 = "tosa.const"() <{values = dense<127> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.add %0, %0 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x?xi32>
  return %1 : tensor<2x?xi32>
}
