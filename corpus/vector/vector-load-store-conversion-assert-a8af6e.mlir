// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: VectorLoadStoreConversion: assertion 'integer overflow in size computation' in makeCanonicalStridedLayoutExpr for vector.maskedstore (large-dim)
// KIND: assert
// BLAME: convert-vector-to-llvm: VectorLoadStoreConversion
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/lowering, seed 21, batch 36, case 4
// CAUSE: assert | VectorLoadStoreConversion | needs=large-dim untested=boolean ops=vector.maskedstore frame=makeCanonicalStridedLayoutExpr | assertion 'integer overflow in size computation' in makeCanonicalStridedLayoutExpr
// FORMAT: 2
//
// assertion 'integer overflow in size computation' in makeCanonicalStridedLayoutExpr

func.func @f(%arg0: memref<2147483648x4294967296xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi1>) {
  %c0 = arith.constant 0 : index
  vector.maskedstore %arg0[%c0, %c0], %arg2, %arg1 : memref<2147483648x4294967296xi32>, vector<2xi1>, vector<2xi32>
  return
}
