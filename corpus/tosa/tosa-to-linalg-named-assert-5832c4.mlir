// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named))'
//
// TITLE: MatMulConverter: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for tosa.matmul
// KIND: assert
// BLAME: tosa-to-linalg-named: MatMulConverter
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/tosa, seed 2, batch 188, case 860
// CAUSE: assert | MatMulConverter | needs=nothing untested=unit-dim ops=tosa.matmul frame=ConversionPattern::dispatchTo1To1 | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

func.func @f(%arg0: tensor<2x2x1xi8>, %arg1: tensor<2x1x2xi8>, %arg2: tensor<1xi8>, %arg3: tensor<1xi8>) -> tensor<*xi32> {
  %0 = tosa.matmul %arg1, %arg0, %arg2, %arg3 : (tensor<2x1x2xi8>, tensor<2x2x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}
