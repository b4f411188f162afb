// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: VectorInsertOpConversion: assertion 'Unexpected non-constant index' in vector::getAsIntegers for vector.insert (dynamic-position)
// KIND: assert
// BLAME: convert-vector-to-llvm: VectorInsertOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/from-vectors, seed 3, batch 27, case 289
// CAUSE: assert | VectorInsertOpConversion | needs=dynamic-position ops=vector.insert frame=vector::getAsIntegers | assertion 'Unexpected non-constant index' in vector::getAsIntegers
// CAUSE: crash | VectorInsertOpConversion | needs=dynamic-position ops=vector.insert frame=vector::getAsIntegers | SIGSEGV in IntegerAttr::getInt
// FORMAT: 2
//
// assertion 'Unexpected non-constant index' in vector::getAsIntegers

func.func @f(%arg0: index, %arg1: vector<1xi8>, %arg2: vector<1x1x1xi8>) -> vector<1x1x1xi8> {
  %0 = vector.insert %arg1, %arg2 [0, %arg0] : vector<1xi8> into vector<1x1x1xi8>
  return %0 : vector<1x1x1xi8>
}
