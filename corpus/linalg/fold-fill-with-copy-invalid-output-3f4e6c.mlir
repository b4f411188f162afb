// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldFillWithCopy: invalid output for arith.trunci, linalg.copy, linalg.fill
// KIND: invalid-output
// BLAME: canonicalize: FoldFillWithCopy
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/folding, seed 1, batch 118, case 639
// CAUSE: invalid-output | FoldFillWithCopy | needs=nothing untested=mixed-types ops=linalg.structured | 'linalg.fill' op expected fill value type ('T') to match output element type ('T')
// FORMAT: 2
//
// 'linalg.fill' op expected fill value type ('i32') to match output element type ('i8')

func.func @f(%arg0: i32, %arg1: tensor<i32>, %arg2: tensor<i8>) -> tensor<i8> {
  %0 = linalg.fill ins(%arg0 : i32) outs(%arg1 : tensor<i32>) -> tensor<i32>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%0 : tensor<i32>) outs(%arg2 : tensor<i8>) -> tensor<i8>
  return %1 : tensor<i8>
}
