// RUN: mlir-opt %s --convert-vector-to-scf=target-rank=0 | mlir-difftest compare %s -
//
// TITLE: TransferOpConversion: wrong result for vector.transfer_read
// KIND: miscompile
// BLAME: convert-vector-to-scf: TransferOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-lowering, seed 3, batch 53, case 338
// OUTPUT: 22.1.8 with assertions=3ce02857, 22.1.8=3ce02857
// CAUSE: miscompile | TransferOpConversion | needs=nothing ops=vector.transfer_read | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<2x2x2xi8> = [[[-3, 0], [-1, 0]], [[4, -4], [3, 2]]]
// input %arg1: i8 = 0
// expected result 0 = [[[-3, 0, 0], [-1, 0, 0]], [[4, -4, 0], [3, 2, 0]]]
// actual   result 0 = [[[-3, 0, 0], [0, 0, 4]], [[0, 3, 2], [2, 3, -4]]]
// first difference at [0, 1, 0]: expected -1, actual 0
// native execution: confirms the wrong value

func.func @f(%arg0: memref<2x2x2xi8>, %arg1: i8) -> vector<2x2x3xi8> {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0_0, %c0, %c0_0], %arg1 : memref<2x2x2xi8>, vector<2x2x3xi8>
  return %0 : vector<2x2x3xi8>
}
