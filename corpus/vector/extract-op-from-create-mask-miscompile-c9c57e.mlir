// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ExtractOpFromCreateMask: wrong result for vector.create_mask, vector.extract (dynamic-position, scalable)
// KIND: miscompile
// BLAME: canonicalize: ExtractOpFromCreateMask
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: vector/folding, seed 2, batch 169, case 181
// OUTPUT: 22.1.8 with assertions=1fcdd0d6, 22.1.8=1fcdd0d6
// CAUSE: miscompile | ExtractOpFromCreateMask | needs=dynamic-position,scalable untested=boolean ops=vector.create_mask,vector.extract | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 4
// input %arg0: index = 2
// input %arg1: index = 1
// expected result 0 = [0, 0, 0, 0]
// actual   result 0 = [1, 0, 0, 0]
// first difference at [0]: expected 0, actual 1

func.func @f(%arg0: index, %arg1: index) -> vector<[1]xi1> {
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c2, %arg1 : vector<[1]x[1]xi1>
  %1 = vector.extract %0[%arg0] : vector<[1]xi1> from vector<[1]x[1]xi1>
  return %1 : vector<[1]xi1>
}
