// RUN: mlir-opt %s --cse | mlir-difftest compare %s -
//
// TITLE: cse: wrong result for vector.mask, vector.reduction (mask)
// KIND: miscompile
// BLAME: cse
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: vector/sequences, seed 1, batch 226, case 74
// OUTPUT: 22.1.8 with assertions=3aa037bd, 22.1.8=3aa037bd
// CAUSE: miscompile | cse | needs=mask untested=boolean ops=vector.reduction | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<1xindex> = [-1]
// input %arg1: vector<1xi1> = [0]
// expected result 0 = 0
// actual   result 0 = -1

func.func @f(%arg0: vector<1xindex>, %arg1: vector<1xi1>) -> (index, index) {
  %0 = vector.reduction <add>, %arg0 : vector<1xindex> into index
  %1 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<1xindex> into index } : vector<1xi1> -> index
  return %1, %0 : index, index
}
