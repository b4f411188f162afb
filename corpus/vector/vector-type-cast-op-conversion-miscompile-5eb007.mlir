// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-difftest compare %s -
//
// TITLE: VectorTypeCastOpConversion: new undefined behaviour for vector.type_cast
// KIND: miscompile
// BLAME: convert-vector-to-llvm: VectorTypeCastOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector-memory, seed 3, batch 12, case 3
// OUTPUT: 22.1.8 with assertions=243ef698, 22.1.8=243ef698
// CAUSE: miscompile | VectorTypeCastOpConversion | needs=nothing untested=alias,rank-0 ops=vector.type_cast | undefined
// FORMAT: 2
//
// new undefined behaviour: func.func is out of bounds
// input %arg0: memref<2x3xi8> = [[-3, 0, -1], [0, 4, -4]]
// expected result 0 = [[-3, 0, -1], [0, 4, -4]]
// expected %arg0 after the call = [[-3, 0, -1], [0, 4, -4]]
// access: the return from @f of the output

func.func @f(%arg0: memref<2x3xi8>) -> memref<vector<2x3xi8>> {
  %0 = vector.type_cast %arg0 : memref<2x3xi8> to memref<vector<2x3xi8>>
  return %0 : memref<vector<2x3xi8>>
}
