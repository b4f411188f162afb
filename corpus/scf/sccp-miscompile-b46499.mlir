// RUN: mlir-opt %s --sccp | mlir-difftest compare %s -
//
// TITLE: sccp: wrong result for arith.addi, arith.cmpi, arith.extsi, arith.fptosi
// KIND: miscompile
// BLAME: sccp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#194372
// ORIGIN: linalg/calling, seed 4, batch 175, case 150
// OUTPUT: 22.1.8 with assertions=4435ae4d, 22.1.8=4435ae4d
// CAUSE: miscompile | sccp | needs=nothing untested=boolean,mixed-types ops=arith.fptosi,arith.uitofp,func.call,scf.if | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = 1.0
// input %arg1: index = 2
// input %arg2: i1 = 1
// input %arg3: index = 4
// input %arg4: index = 5
// expected result 0 = 5
// actual   result 0 = 0

func.func private @g1(%arg0: f32) -> (i32, f32) {
  %c3_i32 = arith.constant 3 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.cmpi ult, %c3_i32, %c1_i32 : i32
  %1 = arith.extsi %0 : i1 to i32
  %2 = arith.uitofp %1 : i32 to f32
  return %1, %2 : i32, f32
}
func.func @f(%arg0: f32, %arg1: index, %arg2: i1, %arg3: index, %arg4: index) -> index {
  %0:2 = call @g1(%arg0) : (f32) -> (i32, f32)
  %c0 = arith.constant 0 : index
  %1:2 = scf.if %arg2 -> (index, index) {
    %4 = arith.fptosi %0#1 : f32 to i32
    %5 = arith.index_cast %4 : i32 to index
    scf.yield %arg4, %5 : index, index
  } else {
    scf.yield %c0, %arg3 : index, index
  }
  %2 = arith.subi %1#0, %arg1 : index
  %3 = arith.addi %arg1, %2 : index
  return %3 : index
}
