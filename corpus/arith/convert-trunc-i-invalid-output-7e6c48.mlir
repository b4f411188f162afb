// RUN: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=8
//
// TITLE: ConvertTruncI: invalid output for arith.trunci (rank-0)
// KIND: invalid-output
// BLAME: arith-emulate-wide-int: ConvertTruncI
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/wide-integers, seed 42, batch 39, case 565
// CAUSE: invalid-output | ConvertTruncI | needs=rank-0 untested=mixed-types ops=arith.trunci | 'arith.trunci' op requires the same shape for all operands and results
// FORMAT: 2
//
// 'arith.trunci' op requires the same shape for all operands and results

func.func @f(%arg0: vector<i16>) -> vector<i8> {
  %0 = arith.trunci %arg0 : vector<i16> to vector<i8>
  return %0 : vector<i8>
}
