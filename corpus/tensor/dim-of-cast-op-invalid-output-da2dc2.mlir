// RUN: mlir-opt %s --canonicalize
//
// TITLE: DimOfCastOp: invalid output for tensor.cast, tensor.dim (rank-0)
// KIND: invalid-output
// BLAME: canonicalize: DimOfCastOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 81, batch 197, case 293
// CAUSE: invalid-output | DimOfCastOp | needs=rank-0 ops=tensor.cast,tensor.dim | 'tensor.dim' op operand #N must be nonN-ranked or unranked tensor, but got 'T'
// FORMAT: 2
//
// 'tensor.dim' op operand #0 must be non-0-ranked or unranked tensor, but got 'tensor<f16>'

func.func @f(%arg0: tensor<f16>, %arg1: index) -> index {
  %cast = tensor.cast %arg0 : tensor<f16> to tensor<*xf16>
  %dim = tensor.dim %cast, %arg1 : tensor<*xf16>
  return %dim : index
}
