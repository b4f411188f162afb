// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of linalg.transpose: assertion 'incorrect fold result type' in checkFoldResultTypes (encoding)
// KIND: assert
// BLAME: canonicalize: fold of linalg.transpose
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/folding, seed 3, batch 284, case 199
// CAUSE: assert | fold of linalg.transpose | needs=encoding ops=linalg.structured | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: invalid-output | fold of linalg.transpose | needs=encoding ops=linalg.structured | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

func.func @f(%arg0: tensor<1xi64, "layout">, %arg1: tensor<1xi64>) -> tensor<1xi64> {
  %transposed = linalg.transpose ins(%arg0 : tensor<1xi64, "layout">) outs(%arg1 : tensor<1xi64>) permutation = [0] 
  return %transposed : tensor<1xi64>
}
