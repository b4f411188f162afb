// RUN: mlir-opt %s --convert-scf-to-cf | mlir-difftest compare %s -
//
// TITLE: IndexSwitchLowering: wrong result for scf.index_switch
// KIND: miscompile
// BLAME: convert-scf-to-cf: IndexSwitchLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/loops, seed 1, batch 180, case 922
// OUTPUT: 22.1.8 with assertions=1731fcaa, 22.1.8=1731fcaa
// CAUSE: miscompile | IndexSwitchLowering | needs=nothing ops=scf.index_switch | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = 1
// input %arg1: index = 0
// input %arg2: index = 0
// expected result 0 = 1
// actual   result 0 = 0
// native execution: confirms the wrong value

func.func @f(%arg0: index, %arg1: index, %arg2: index) -> index {
  %0 = scf.index_switch %arg2 -> index 
  case 4294967296 {
    scf.yield %arg1 : index
  }
  default {
    scf.yield %arg0 : index
  }
  return %0 : index
}
