// RUN: mlir-opt %s --convert-scf-to-cf | mlir-difftest compare %s -
//
// TITLE: ForallLowering: wrong result for memref.load, memref.store, scf.forall
// KIND: miscompile
// BLAME: convert-scf-to-cf: ForallLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/promotion, seed 62, batch 65, case 120
// OUTPUT: 22.1.8 with assertions=6a97a25b, 22.1.8=6a97a25b
// CAUSE: miscompile | ForallLowering | needs=nothing untested=rank-0 ops=memref.access,scf.forall | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: memref<i32> = 4
// input %arg1: i32 = 1
// expected result 0 = 1
// actual   result 0 = 4
// native execution: confirms the wrong value

func.func @f(%arg0: memref<i32>, %arg1: i32) -> i32 {
  scf.forall () in () {
    memref.store %arg1, %arg0[] : memref<i32>
  }
  %0 = memref.load %arg0[] : memref<i32>
  return %0 : i32
}
