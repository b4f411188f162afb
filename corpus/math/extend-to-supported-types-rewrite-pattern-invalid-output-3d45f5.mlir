// RUN: mlir-opt %s --math-extend-to-supported-types
//
// TITLE: ExtendToSupportedTypesRewritePattern: invalid output for math.tanh
// KIND: invalid-output
// BLAME: math-extend-to-supported-types: ExtendToSupportedTypesRewritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/arith, seed 43, batch 223, case 198
// CAUSE: invalid-output | ExtendToSupportedTypesRewritePattern | needs=nothing untested=rare-type ops=math.tanh | 'arith.extf' op operand type 'T' and result type 'T' are cast incompatible
// FORMAT: 2
//
// 'arith.extf' op operand type 'f80' and result type 'f32' are cast incompatible

func.func @f(%arg0: f80) -> f80 {
  %0 = math.tanh %arg0 : f80
  return %0 : f80
}
