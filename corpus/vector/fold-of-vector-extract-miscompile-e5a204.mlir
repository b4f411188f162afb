// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of vector.extract: wrong result for vector.broadcast (dynamic-position, scalable)
// KIND: miscompile
// BLAME: canonicalize: fold of vector.extract
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: vector/folding, seed 1, batch 292, case 68
// OUTPUT: 22.1.8 with assertions=91bc133c, 22.1.8=91bc133c
// CAUSE: miscompile | fold of vector.extract | needs=dynamic-position,scalable ops=vector.broadcast,vector.extract | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]xf32> = [2.0, 0.0]
// input %arg1: index = 1
// input %arg2: index = 0
// expected result 0 = 0.0
// actual   result 0 = 2.0

func.func @f(%arg0: vector<[1]xf32>, %arg1: index, %arg2: index) -> f32 {
  %0 = vector.broadcast %arg0 : vector<[1]xf32> to vector<[1]x1x[1]xf32>
  %1 = vector.extract %0[%arg2, %arg2, %arg1] : f32 from vector<[1]x1x[1]xf32>
  return %1 : f32
}
