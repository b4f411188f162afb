// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: FoldFillWithCopy: wrong result for arith.extui, linalg.copy, linalg.fill (negative-value, unsigned)
// KIND: miscompile
// BLAME: canonicalize: FoldFillWithCopy
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/folding, seed 7, batch 184, case 596
// OUTPUT: 22.1.8 with assertions=5f5bdd9d, 22.1.8=5f5bdd9d
// CAUSE: miscompile | FoldFillWithCopy | needs=negative-value,unsigned untested=mixed-types ops=linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 1
// input %arg1: tensor<i32> = 0
// input %arg2: tensor<i8> = -2
// expected result 0 = 254
// actual   result 0 = -2
// native execution: confirms the wrong value

func.func @f(%arg0: i32, %arg1: tensor<i32>, %arg2: tensor<i8>) -> tensor<i32> {
  %0 = linalg.fill ins(%arg0 : i32) outs(%arg1 : tensor<i32>) -> tensor<i32>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2 : tensor<i8>) outs(%0 : tensor<i32>) -> tensor<i32>
  return %1 : tensor<i32>
}
