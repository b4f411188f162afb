// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.cast: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// KIND: assert
// BLAME: canonicalize: fold of tosa.cast
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 21, batch 8, case 199
// CAUSE: assert | fold of tosa.cast | needs=nothing untested=dynamic-size ops=tosa.cast:int-to-int frame=tosa::CastOp::fold | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: invalid-output | fold of tosa.cast | needs=nothing untested=dynamic-size ops=tosa.cast:int-to-int | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

func.func @f() -> tensor<?x?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2x6xi64>}> : () -> tensor<2x6xi64>
  %1 = tosa.cast %0 : (tensor<2x6xi64>) -> tensor<?x?xi32>
  return %1 : tensor<?x?xi32>
}
