// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: IndexCastOfIndexCast: wrong result for arith.index_cast (extreme-value)
// KIND: miscompile
// BLAME: canonicalize: IndexCastOfIndexCast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#90296
// ORIGIN: arith/folding, seed 1, batch 42, case 206
// OUTPUT: 22.1.8 with assertions=b1f47bc3, 22.1.8=b1f47bc3
// CAUSE: miscompile | IndexCastOfIndexCast | needs=extreme-value ops=arith.index_cast | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = -843513641182
// expected result 0 = 34
// actual   result 0 = -843513641182
// native execution: confirms the wrong value

func.func @f(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}

// WITNESS: mlir-opt %s --remove-dead-values | mlir-difftest compare %s -
//| //
//| // TITLE: IndexCastOfIndexCast: wrong result for arith.index_cast, scf.if (extreme-value)
//| // KIND: miscompile
//| // BLAME: remove-dead-values: IndexCastOfIndexCast
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/calling, seed 11, batch 30, case 254
//| // OUTPUT: 22.1.8 with assertions=4e7b2626, 22.1.8=4e7b2626
//| // CAUSE: miscompile | IndexCastOfIndexCast | needs=extreme-value untested=boolean ops=scf.if | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: index = -13206597371
//| // input %arg1: index = 1016552974645945098
//| // input %arg2: index = 2822923722026906825
//| // input %arg3: i1 = 1
//| // expected result 0 = 1696817930
//| // actual   result 0 = 1016552974645945098
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: i1) -> (index, index) {
//|   %0:2 = scf.if %arg3 -> (index, index) {
//|     %1 = arith.index_cast %arg1 : index to i32
//|     %2 = arith.index_cast %1 : i32 to index
//|     scf.yield %2, %arg0 : index, index
//|   } else {
//|     scf.yield %arg1, %arg2 : index, index
//|   }
//|   return %0#0, %0#1 : index, index
//| }

// WITNESS: mlir-opt %s --remove-dead-values | mlir-difftest compare %s -
//| //
//| // TITLE: IndexCastOfIndexCast: wrong result for arith.index_cast, scf.execute_region (extreme-value)
//| // KIND: miscompile
//| // BLAME: remove-dead-values: IndexCastOfIndexCast
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/calling, seed 42, batch 142, case 300
//| // OUTPUT: 22.1.8 with assertions=b1f47bc3, 22.1.8=b1f47bc3
//| // CAUSE: miscompile | IndexCastOfIndexCast | needs=extreme-value ops=scf.execute_region | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: index = -843513641182
//| // expected result 0 = -1700051166
//| // actual   result 0 = -843513641182
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: index) -> index {
//|   %0 = scf.execute_region -> index {
//|     %1 = arith.index_cast %arg0 : index to i32
//|     %2 = arith.index_cast %1 : i32 to index
//|     scf.yield %2 : index
//|   }
//|   return %0 : index
//| }

// WITNESS: mlir-opt %s --remove-dead-values | mlir-difftest compare %s -
//| //
//| // TITLE: IndexCastOfIndexCast: wrong result for arith.index_cast, scf.if
//| // KIND: miscompile
//| // BLAME: remove-dead-values: IndexCastOfIndexCast
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/calling, seed 62, batch 152, case 290
//| // OUTPUT: 22.1.8 with assertions=38fb51bd, 22.1.8=38fb51bd
//| // CAUSE: miscompile | IndexCastOfIndexCast | needs=nothing untested=boolean ops=scf.if | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i1 = 0
//| // input %arg1: index = -4611686018427387904
//| // input %arg2: index = 9223372036854775806
//| // input %arg3: index = 2
//| // expected result 0 = 0
//| // actual   result 0 = 2
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i1, %arg1: index, %arg2: index, %arg3: index) -> index {
//|   %0 = scf.if %arg0 -> (index) {
//|     scf.yield %arg1 : index
//|   } else {
//|     scf.yield %arg3 : index
//|   }
//|   %1 = scf.if %arg0 -> (index) {
//|     scf.yield %arg2 : index
//|   } else {
//|     %2 = arith.index_cast %0 : index to i1
//|     %3 = arith.index_cast %2 : i1 to index
//|     scf.yield %3 : index
//|   }
//|   return %1 : index
//| }
