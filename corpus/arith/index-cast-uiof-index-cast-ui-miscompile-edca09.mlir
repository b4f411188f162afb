// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: IndexCastUIOfIndexCastUI: wrong result for arith.index_castui (negative-value)
// KIND: miscompile
// BLAME: canonicalize: IndexCastUIOfIndexCastUI
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#90238
// ORIGIN: arith/folding, seed 1, batch 42, case 287
// OUTPUT: 22.1.8 with assertions=b1f47bc3, 22.1.8=b1f47bc3
// CAUSE: miscompile | IndexCastUIOfIndexCastUI | needs=negative-value ops=arith.index_castui | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = -1
// expected result 0 = 255
// actual   result 0 = -1
// native execution: confirms the wrong value

func.func @f(%arg0: index) -> index {
  %0 = arith.index_castui %arg0 : index to i8
  %1 = arith.index_castui %0 : i8 to index
  return %1 : index
}

// WITNESS: mlir-opt %s --remove-dead-values | mlir-difftest compare %s -
//| //
//| // TITLE: IndexCastUIOfIndexCastUI: wrong result for arith.index_castui, scf.if (computed-condition, negative-value)
//| // KIND: miscompile
//| // BLAME: remove-dead-values: IndexCastUIOfIndexCastUI
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/loops, seed 7, batch 63, case 685
//| // OUTPUT: 22.1.8 with assertions=987606f4, 22.1.8=987606f4
//| // CAUSE: miscompile | IndexCastUIOfIndexCastUI | needs=computed-condition,negative-value untested=boolean ops=scf.if | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: index = -1
//| // input %arg1: index = -2
//| // expected result 0 = 4294967295
//| // actual   result 0 = -1
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: index, %arg1: index) -> index {
//|   %false = arith.constant false
//|   %0 = scf.if %false -> (index) {
//|     scf.yield %arg1 : index
//|   } else {
//|     %1 = arith.index_castui %arg0 : index to i32
//|     %2 = arith.index_castui %1 : i32 to index
//|     scf.yield %2 : index
//|   }
//|   return %0 : index
//| }
