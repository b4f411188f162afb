// RUN: mlir-opt %s --arith-expand=include-f4e2m1 | mlir-difftest compare %s -
//
// TITLE: ScalingTruncFOpConverter: wrong result for arith.scaling_truncf
// KIND: miscompile
// BLAME: arith-expand: ScalingTruncFOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/expansion, seed 12, batch 21, case 563
// OUTPUT: 22.1.8 with assertions=7a1921d6, 22.1.8=7a1921d6
// CAUSE: miscompile | ScalingTruncFOpConverter | needs=nothing untested=mixed-types,small-float ops=arith.scaling_truncf | value
// CAUSE: miscompile | ScalingTruncFOpConverter | needs=small-float untested=mixed-types ops=arith.scaling_truncf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<2x3xf16> = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
// input %arg1: vector<2x3xf16> = [[7.0, 8.0, 9.0], [10.0, 11.0, 12.0]]
// expected result 0 = [[any, 4.0, any], [2.0, any, any]]
// actual   result 0 = [[6.0, 4.0, any], [3.0, any, any]]
// first difference at [1, 0]: expected 2.0, actual 3.0
// native execution: the output does not lower to LLVM and run

func.func @f(%arg0: vector<2x3xf16>, %arg1: vector<2x3xf16>) -> vector<2x3xf4E2M1FN> {
  %0 = arith.scaling_truncf %arg1, %arg0 : vector<2x3xf16>, vector<2x3xf16> to vector<2x3xf4E2M1FN>
  return %0 : vector<2x3xf4E2M1FN>
}
