// RUN: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=8
//
// TITLE: ConvertExtSI: invalid output for arith.extsi (rank-0)
// KIND: invalid-output
// BLAME: arith-emulate-wide-int: ConvertExtSI
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: arith/wide-integers, seed 11, batch 26, case 567
// CAUSE: invalid-output | ConvertExtSI | needs=rank-0 untested=mixed-types ops=arith.extsi | 'arith.extsi' op requires the same shape for all operands and results
// FORMAT: 2
//
// 'arith.extsi' op requires the same shape for all operands and results

func.func @f(%arg0: vector<i8>) -> vector<i16> {
  %0 = arith.extsi %arg0 : vector<i8> to vector<i16>
  return %0 : vector<i16>
}
