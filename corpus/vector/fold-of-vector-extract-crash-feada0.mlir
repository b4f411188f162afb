// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of vector.extract: SIGSEGV in DenseElementsAttr::AttributeElementIterator::operator (negative-value, poison)
// KIND: crash
// BLAME: canonicalize: fold of vector.extract
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: vector/lowering-passes, seed 1, batch 50, case 1160
// CAUSE: crash | fold of vector.extract | needs=negative-value,poison ops=vector.extract frame=vector::ExtractOp::fold | SIGSEGV in DenseElementsAttr::AttributeElementIterator::operator
// FORMAT: 2
//
// SIGSEGV in DenseElementsAttr::AttributeElementIterator::operator

func.func @f() -> f32 {
  %cst = arith.constant dense<[3.000000e+00, 4.000000e+00]> : vector<2xf32>
  %c-1 = arith.constant -1 : index
  %0 = vector.extract %cst[%c-1] : f32 from vector<2xf32>
  return %0 : f32
}

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of vector.extract: invalid output for vector.shape_cast (negative-value, poison)
//| // KIND: invalid-output
//| // BLAME: canonicalize: fold of vector.extract
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/vector-lowering, seed 301, batch 99, case 311
//| // CAUSE: invalid-output | fold of vector.extract | needs=negative-value,poison ops=vector.extract,vector.shape_cast | 'vector.extract' op expected position attribute #N to be a non-negative integer smaller than the corresponding vector dimension or poison N
//| // FORMAT: 2
//| //
//| // 'vector.extract' op expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)
//|
//| func.func @f(%arg0: vector<4xbf16>) -> bf16 {
//|   %0 = vector.shape_cast %arg0 : vector<4xbf16> to vector<2x2xbf16>
//|   %c-1 = arith.constant -1 : index
//|   %1 = vector.extract %0[%c-1, 0] : bf16 from vector<2x2xbf16>
//|   return %1 : bf16
//| }
