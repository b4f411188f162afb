// RUN: mlir-opt %s --arith-expand=include-f4e2m1
//
// TITLE: F4E2M1ExtFOpConverter: invalid output for arith.extf
// KIND: invalid-output
// BLAME: arith-expand: F4E2M1ExtFOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/expansion, seed 11, batch 20, case 565
// CAUSE: invalid-output | F4E2M1ExtFOpConverter | needs=nothing untested=mixed-types,small-float ops=arith.extf | 'arith.truncf' op operand type 'T' and result type 'T' are cast incompatible
// FORMAT: 2
//
// 'arith.truncf' op operand type 'f32' and result type 'f64' are cast incompatible

func.func @f(%arg0: f4E2M1FN) -> f64 {
  %0 = arith.extf %arg0 : f4E2M1FN to f64
  return %0 : f64
}
