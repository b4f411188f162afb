// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: PointwiseConverter: assertion 'invalid index for shaped type' in detail::ShapedTypeTrait::getDimSize for tosa.mul
// KIND: assert
// BLAME: tosa-to-linalg: PointwiseConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 1, batch 78, case 478
// CAUSE: assert | PointwiseConverter | needs=nothing untested=unit-dim ops=tosa.mul frame=ConversionPattern::dispatchTo1To1 | assertion 'invalid index for shaped type' in detail::ShapedTypeTrait::getDimSize
// CAUSE: invalid-output | PointwiseConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.mul | 'linalg.generic' op inferred input/output operand #N has shape's dimension #N to be N, but found N
// FORMAT: 2
//
// assertion 'invalid index for shaped type' in detail::ShapedTypeTrait::getDimSize

func.func @f(%arg0: tensor<2x1x2xf32>, %arg1: tensor<2x1x2xf32>, %arg2: tensor<1xi8>) -> tensor<2x1x2xf32> {
  %0 = tosa.mul %arg1, %arg0, %arg2 : (tensor<2x1x2xf32>, tensor<2x1x2xf32>, tensor<1xi8>) -> tensor<2x1x2xf32>
  return %0 : tensor<2x1x2xf32>
}
