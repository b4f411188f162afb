// RUN: mlir-opt %s --sccp | mlir-difftest compare %s -
//
// TITLE: sccp: wrong result for arith.index_cast, cf.br, cf.cond_br, cf.switch (dynamic-position)
// KIND: miscompile
// BLAME: sccp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/branching, seed 12, batch 15, case 127
// OUTPUT: 22.1.8 with assertions=4bc018ba, 22.1.8=4bc018ba
// CAUSE: miscompile | sccp | needs=dynamic-position untested=boolean ops=cf.branch,scf.execute_region,vector.extract,vector.insert | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 2
// input %arg1: i1 = 0
// input %arg2: i32 = 1
// input %arg3: i1 = 1
// expected result 0 = 1
// actual   result 0 = 0
// native execution: confirms the wrong value

func.func @f(%arg0: i32, %arg1: i1, %arg2: i32, %arg3: i1) -> index {
  %c0_i32 = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %0:2 = scf.execute_region -> (i32, index) {
    cf.switch %arg0 : i32, [
      default: ^bb2(%c0_i32, %c0 : i32, index),
      2: ^bb1(%c0_i32, %c0 : i32, index)
    ]
  ^bb1(%1: i32, %2: index):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg1, ^bb1(%arg2, %2 : i32, index), ^bb2(%arg2, %c0 : i32, index)
  ^bb2(%3: i32, %4: index):  // 2 preds: ^bb0, ^bb1
    cf.br ^bb3(%3, %4 : i32, index)
  ^bb3(%5: i32, %6: index):  // pred: ^bb2
    %7 = arith.index_cast %5 : i32 to index
    %cst = arith.constant dense<1> : vector<2xindex>
    %8 = vector.insert %6, %cst [%7] : index into vector<2xindex>
    %9 = vector.extract %8[%6] : index from vector<2xindex>
    cf.switch %arg0 : i32, [
      default: ^bb4(%5, %6 : i32, index),
      2: ^bb4(%5, %9 : i32, index)
    ]
  ^bb4(%10: i32, %11: index):  // 2 preds: ^bb3, ^bb3
    cf.cond_br %arg3, ^bb5(%10, %11 : i32, index), ^bb5(%10, %11 : i32, index)
  ^bb5(%12: i32, %13: index):  // 2 preds: ^bb4, ^bb4
    scf.yield %12, %13 : i32, index
  }
  return %0#1 : index
}

// WITNESS: mlir-opt %s --int-range-optimizations | mlir-difftest compare %s -
//| //
//| // TITLE: int-range-optimizations: wrong result for arith.cmpi, scf.while, vector.extract (dynamic-position)
//| // KIND: miscompile
//| // BLAME: int-range-optimizations
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/calling, seed 21, batch 68, case 109
//| // OUTPUT: 22.1.8 with assertions=37b81074, 22.1.8=37b81074
//| // CAUSE: miscompile | int-range-optimizations | needs=dynamic-position untested=boolean ops=scf.while,vector.extract | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: index = 1
//| // input %arg1: index = 2
//| // expected result 0 = 4
//| // actual   result 0 = 3
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: index, %arg1: index) -> index {
//|   %c0 = arith.constant 0 : index
//|   %0:3 = scf.while (%arg2 = %c0, %arg3 = %c0, %arg4 = %arg0) : (index, index, index) -> (index, index, index) {
//|     %1 = arith.cmpi ult, %arg2, %arg1 : index
//|     scf.condition(%1) %arg2, %arg3, %arg4 : index, index, index
//|   } do {
//|   ^bb0(%arg2: index, %arg3: index, %arg4: index):
//|     %cst = arith.constant dense<[3, 4]> : vector<2xindex>
//|     %1 = vector.extract %cst[%arg2] : index from vector<2xindex>
//|     scf.yield %arg4, %arg3, %1 : index, index, index
//|   }
//|   return %0#2 : index
//| }
