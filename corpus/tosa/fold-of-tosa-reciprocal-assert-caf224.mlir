// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.reciprocal: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// KIND: assert
// BLAME: canonicalize: fold of tosa.reciprocal
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 13, batch 25, case 60
// CAUSE: assert | fold of tosa.reciprocal | needs=nothing untested=dynamic-size ops=tosa.reciprocal frame=tosa::ReciprocalOp::fold | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: invalid-output | fold of tosa.reciprocal | needs=nothing untested=dynamic-size ops=tosa.reciprocal | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

func.func @f() -> tensor<?x?x?xf32> {
  %0 = "tosa.const"() <{values = dense<0x7F800000> : tensor<2x3x3xf32>}> : () -> tensor<2x3x3xf32>
  %1 = tosa.reciprocal %0 : (tensor<2x3x3xf32>) -> tensor<?x?x?xf32>
  return %1 : tensor<?x?x?xf32>
}
