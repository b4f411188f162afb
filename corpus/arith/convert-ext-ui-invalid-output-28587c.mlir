// RUN: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=8
//
// TITLE: ConvertExtUI: invalid output for arith.extui (rank-0)
// KIND: invalid-output
// BLAME: arith-emulate-wide-int: ConvertExtUI
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/wide-integers, seed 11, batch 26, case 566
// CAUSE: invalid-output | ConvertExtUI | needs=rank-0 untested=mixed-types ops=arith.extui | 'arith.extui' op requires the same shape for all operands and results
// FORMAT: 2
//
// 'arith.extui' op requires the same shape for all operands and results

func.func @f(%arg0: vector<i8>) -> vector<i16> {
  %0 = arith.extui %arg0 : vector<i8> to vector<i16>
  return %0 : vector<i16>
}
