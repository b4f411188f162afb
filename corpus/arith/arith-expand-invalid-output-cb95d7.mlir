// RUN: mlir-opt %s --arith-expand=include-f4e2m1
//
// TITLE: F4E2M1TruncFOpConverter: invalid output for arith.truncf
// KIND: invalid-output
// BLAME: arith-expand: F4E2M1TruncFOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: arith/expansion, seed 1, batch 193, case 1762
// CAUSE: invalid-output | F4E2M1TruncFOpConverter | needs=nothing untested=mixed-types,small-float ops=arith.truncf | 'arith.extf' op operand type 'T' and result type 'T' are cast incompatible
// FORMAT: 2
//
// 'arith.extf' op operand type 'f64' and result type 'f32' are cast incompatible

func.func @f(%arg0: f64) -> f4E2M1FN {
  %0 = arith.truncf %arg0 : f64 to f4E2M1FN
  return %0 : f4E2M1FN
}
