// RUN: mlir-opt %s --flatten-memref
//
// TITLE: MemRefRewritePattern: invalid output for vector.load (vector-access)
// KIND: invalid-output
// BLAME: flatten-memref: MemRefRewritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 20, case 843
// CAUSE: invalid-output | MemRefRewritePattern | needs=vector-access ops=vector.load | 'vector.load' op destination memref has lower rank than the result vector
// FORMAT: 2
//
// 'vector.load' op destination memref has lower rank than the result vector

func.func @f(%arg0: memref<2x2xi8>) -> vector<2x1xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.load %arg0[%c0, %c0] : memref<2x2xi8>, vector<2x1xi8>
  return %0 : vector<2x1xi8>
}
