// RUN: mlir-opt %s --arith-emulate-wide-int=widest-int-supported=16
//
// TITLE: ConvertUIToFP: invalid output for arith.uitofp (rank-0)
// KIND: invalid-output
// BLAME: arith-emulate-wide-int: ConvertUIToFP
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: arith/wide-integers, seed 3, batch 87, case 598
// CAUSE: invalid-output | ConvertUIToFP | needs=rank-0 untested=mixed-types ops=arith.uitofp | 'arith.uitofp' op requires the same shape for all operands and results
// FORMAT: 2
//
// 'arith.uitofp' op requires the same shape for all operands and results

func.func @f(%arg0: vector<i32>) -> vector<f32> {
  %0 = arith.uitofp %arg0 : vector<i32> to vector<f32>
  return %0 : vector<f32>
}
