// RUN: mlir-opt %s --convert-vector-to-scf=target-rank=0 | mlir-difftest compare %s -
//
// TITLE: TransferOpConversion: wrong result for vector.transfer_read (permutation)
// KIND: miscompile
// BLAME: convert-vector-to-scf: TransferOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/transfer-lowering, seed 31, batch 146, case 431
// OUTPUT: 22.1.8 with assertions=1d0fb690, 22.1.8=1d0fb690
// CAUSE: miscompile | TransferOpConversion | needs=permutation ops=vector.transfer_read | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<2x1xi32> = [[2], [3]]
// input %arg1: i32 = 1
// expected result 0 = [[2, 3], [1, 1], [1, 1]]
// actual   result 0 = [[2, 1], [1, 1], [1, 3]]
// first difference at [0, 1]: expected 3, actual 1
// native execution: confirms the wrong value

#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: memref<2x1xi32>, %arg1: i32) -> vector<3x2xi32> {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0, %c0_0], %arg1 {permutation_map = #map} : memref<2x1xi32>, vector<3x2xi32>
  return %0 : vector<3x2xi32>
}
