// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-convert-integer-type-to-signless))'
//
// TITLE: ConvertTosaConstWithIntegerTensorType: assertion 'Try re-running with -debug-only=builtinattributes' in DenseIntOrFPElementsAttr::getRawIntOrFloat
// KIND: assert
// BLAME: tosa-convert-integer-type-to-signless: ConvertTosaConstWithIntegerTensorType
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/tosa, seed 31, batch 231, case 229
// CAUSE: assert | ConvertTosaConstWithIntegerTensorType | needs=nothing untested=signedness frame=libMLIR.so+672 | assertion 'Try re-running with -debug-only=builtinattributes' in DenseIntOrFPElementsAttr::getRawIntOrFloat
// FORMAT: 2
//
// assertion 'Try re-running with -debug-only=builtinattributes' in DenseIntOrFPElementsAttr::getRawIntOrFloat

func.func @f() -> tensor<2x2xui32> {
  %0 = "tosa.const"() <{values = dense<[[4294967276, 4294967277], [4294967278, 4294967279]]> : tensor<2x2xui32>}> : () -> tensor<2x2xui32>
  return %0 : tensor<2x2xui32>
}
