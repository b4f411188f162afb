// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of vector.extract: wrong result for vector.shape_cast (scalable)
// KIND: miscompile
// BLAME: canonicalize: fold of vector.extract
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: vector/lowering-passes, seed 1, batch 101, case 539
// OUTPUT: 22.1.8 with assertions=f3c6708a, 22.1.8=f3c6708a
// CAUSE: miscompile | fold of vector.extract | needs=scalable ops=vector.extract,vector.shape_cast | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<1x[2]x[1]xi32> = [[[2, 3], [1, 3], [-2, -4], [-4, -1]]]
// expected result 0 = 3
// actual   result 0 = 1

func.func @f(%arg0: vector<1x[2]x[1]xi32>) -> i32 {
  %0 = vector.shape_cast %arg0 : vector<1x[2]x[1]xi32> to vector<1x[1]x[2]xi32>
  %c0 = arith.constant 0 : index
  %1 = vector.extract %0[%c0, 0, 1] : i32 from vector<1x[1]x[2]xi32>
  return %1 : i32
}
