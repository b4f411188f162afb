// RUN: mlir-opt %s --arith-int-range-narrowing | mlir-difftest compare %s -
//
// TITLE: arith-int-range-narrowing: wrong result for arith.addi, arith.cmpi, scf.while, vector.extract (dynamic-position)
// KIND: miscompile
// BLAME: arith-int-range-narrowing
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loops, seed 201, batch 129, case 492
// OUTPUT: 22.1.8 with assertions=efa2a14a, 22.1.8=efa2a14a
// CAUSE: miscompile | arith-int-range-narrowing | needs=dynamic-position untested=boolean ops=arith.addi,scf.while,vector.extract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = 1.0
// input %arg1: index = 2
// expected result 0 = -12.0
// actual   result 0 = 8388607.5
// native execution: confirms the wrong value

func.func @f(%arg0: f32, %arg1: index) -> f32 {
  %c0 = arith.constant 0 : index
  %0:2 = scf.while (%arg2 = %c0, %arg3 = %arg0) : (index, f32) -> (index, f32) {
    %1 = arith.cmpi ult, %arg2, %arg1 : index
    scf.condition(%1) %arg2, %arg3 : index, f32
  } do {
  ^bb0(%arg2: index, %arg3: f32):
    %c1 = arith.constant 1 : index
    %1 = arith.addi %arg2, %c1 : index
    %cst = arith.constant dense<[8388607.5, -1.200000e+01]> : vector<2xf32>
    %2 = vector.extract %cst[%arg2] : f32 from vector<2xf32>
    scf.yield %1, %2 : index, f32
  }
  return %0#1 : f32
}
