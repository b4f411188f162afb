// RUN: mlir-opt %s --remove-dead-values | mlir-difftest compare %s -
//
// TITLE: remove-dead-values: wrong result for arith.cmpi, scf.while, vector.extract, vector.insert (dynamic-position)
// KIND: miscompile
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#213933
// ORIGIN: linalg/loops, seed 2, batch 5, case 1096
// OUTPUT: 22.1.8 with assertions=00247c0b, 22.1.8=00247c0b
// CAUSE: miscompile | remove-dead-values | needs=dynamic-position untested=boolean ops=scf.while,vector.extract,vector.insert | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = 0
// input %arg1: index = 0
// input %arg2: index = 2
// expected result 0 = 0
// actual   result 0 = 255
// native execution: confirms the wrong value

func.func @f(%arg0: index, %arg1: index, %arg2: index) -> index {
  %c1 = arith.constant 1 : index
  %0:2 = scf.while (%arg3 = %c1, %arg4 = %arg0) : (index, index) -> (index, index) {
    %1 = arith.cmpi sle, %arg3, %arg2 : index
    scf.condition(%1) %arg3, %arg4 : index, index
  } do {
  ^bb0(%arg3: index, %arg4: index):
    %cst = arith.constant dense<255> : vector<2xindex>
    %1 = vector.insert %arg3, %cst [%arg3] : index into vector<2xindex>
    %2 = vector.extract %1[%arg1] : index from vector<2xindex>
    scf.yield %arg4, %2 : index, index
  }
  return %0#1 : index
}
