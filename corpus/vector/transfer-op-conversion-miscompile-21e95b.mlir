// RUN: mlir-opt %s --convert-vector-to-scf=target-rank=0 | mlir-difftest compare %s -
//
// TITLE: TransferOpConversion: wrong result for vector.transfer_write
// KIND: miscompile
// BLAME: convert-vector-to-scf: TransferOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-lowering, seed 3, batch 45, case 516
// OUTPUT: 22.1.8 with assertions=8f1bf4ce, 22.1.8=8f1bf4ce
// CAUSE: miscompile | TransferOpConversion | needs=nothing ops=vector.transfer_write | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<2x2x3xi32> = [[[2, 3, 1], [3, -2, -4]], [[-4, -1, 4], [-4, -2, 1]]]
// input %arg1: vector<1x2x3xi32> = [[[-1, 4, 0], [1, -2, 1]]]
// expected %arg0 after the call = [[[-1, 4, 0], [1, -2, 1]], [[-4, -1, 4], [-4, -2, 1]]]
// actual   %arg0 after the call = [[[-1, 4, 0], [2, 1, -2]], [[-4, -1, 4], [-4, -2, 1]]]
// first difference at [0, 1, 0]: expected 1, actual 2
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2x2x3xi32>, %arg1: vector<1x2x3xi32>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %arg1, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<1x2x3xi32>, memref<2x2x3xi32>
  return
}
