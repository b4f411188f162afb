// RUN: mlir-opt %s --arith-expand=include-f4e2m1 | mlir-difftest compare %s -
//
// TITLE: F4E2M1TruncFOpConverter: wrong result for arith.truncf
// KIND: miscompile
// BLAME: arith-expand: F4E2M1TruncFOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: arith/expansion, seed 1, batch 193, case 124
// OUTPUT: 22.1.8 with assertions=820c1728, 22.1.8=820c1728
// CAUSE: miscompile | F4E2M1TruncFOpConverter | needs=nothing untested=mixed-types,small-float ops=arith.truncf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = -0.0
// expected result 0 = -0.0
// actual   result 0 = 0.0

func.func @f(%arg0: f32) -> f4E2M1FN {
  %0 = arith.truncf %arg0 : f32 to f4E2M1FN
  return %0 : f4E2M1FN
}
