// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldEmptyTensorWithCastOp: invalid output for linalg.map, tensor.cast, tensor.empty (dynamic-size, encoding)
// KIND: invalid-output
// BLAME: canonicalize: FoldEmptyTensorWithCastOp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#187963
// ORIGIN: linalg/folding, seed 2, batch 120, case 1083
// CAUSE: invalid-output | FoldEmptyTensorWithCastOp | needs=dynamic-size,encoding ops=linalg.structured,tensor.cast | 'linalg.map' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.map' op expected type of operand #1 ('tensor<1xi32>') to match type of corresponding result ('tensor<1xi32, "layout">')

func.func @f(%arg0: index, %arg1: tensor<1xi32, "layout">) -> tensor<?xi32, "layout"> {
  %cast = tensor.cast %arg1 : tensor<1xi32, "layout"> to tensor<?xi32, "layout">
  %0 = tensor.empty(%arg0) : tensor<?xi32, "layout">
  %mapped = linalg.map ins(%cast : tensor<?xi32, "layout">) outs(%0 : tensor<?xi32, "layout">)
    (%in: i32, %init: i32) {
      linalg.yield %in : i32
    }
  return %mapped : tensor<?xi32, "layout">
}

// WITNESS: mlir-opt %s --canonicalize=top-down=false
//| //
//| // TITLE: FoldEmptyTensorWithCastOp: invalid output for arith.select, linalg.select, tensor.cast, tensor.dim (dynamic-size, encoding)
//| // KIND: invalid-output
//| // BLAME: canonicalize: FoldEmptyTensorWithCastOp
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
//| // UPSTREAM: llvm/llvm-project#187963
//| // ORIGIN: linalg/folding, seed 3, batch 268, case 877
//| // CAUSE: invalid-output | FoldEmptyTensorWithCastOp | needs=dynamic-size,encoding untested=boolean ops=linalg.structured,tensor.cast,tensor.dim | 'linalg.select' op expected type of operand #N ('T') to match type of corresponding result ('T')
//| // FORMAT: 2
//| //
//| // 'linalg.select' op expected type of operand #3 ('tensor<5x5xf32>') to match type of corresponding result ('tensor<5x5xf32, "layout">')
//|
//| func.func @f(%arg0: tensor<?x?xf32, "layout">, %arg1: tensor<5x5xf32, "layout">, %arg2: tensor<5x5xi1, "layout">, %arg3: tensor<5x5xf32, "layout">) -> tensor<5x5xf32, "layout"> {
//|   %c0 = arith.constant 0 : index
//|   %dim = tensor.dim %arg0, %c0 : tensor<?x?xf32, "layout">
//|   %0 = tensor.empty(%dim) : tensor<?x5xf32, "layout">
//|   %cast = tensor.cast %0 : tensor<?x5xf32, "layout"> to tensor<5x5xf32, "layout">
//|   %1 = linalg.select ins(%arg2, %arg3, %arg1 : tensor<5x5xi1, "layout">, tensor<5x5xf32, "layout">, tensor<5x5xf32, "layout">) outs(%cast : tensor<5x5xf32, "layout">) -> tensor<5x5xf32, "layout">
//|   return %1 : tensor<5x5xf32, "layout">
//| }
