// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-difftest compare %s -
//
// TITLE: DecomposeNDExtractStridedSlice: wrong result for vector.extract_strided_slice (scalable)
// KIND: miscompile
// BLAME: convert-vector-to-llvm: DecomposeNDExtractStridedSlice
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 82, case 351
// OUTPUT: 22.1.8 with assertions=68dd17fa, 22.1.8=68dd17fa
// CAUSE: miscompile | DecomposeNDExtractStridedSlice | needs=scalable ops=vector.extract_strided_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[4]x6xi8> = [[-3, 0, -1, 0, 4, -4], [3, 2, 0, -4, -2, -4], [3, 2, 0, -4, -2, 4], [-4, 1, -4, 1, 3, 2], [-3, -2, 2, -2, -1, 3], [0, 4, -2, 4, 2, -4], [1, -4, -3, 2, -2, -3], [3, -2, 4, 0, 4, -1]]
// expected result 0 = [[0, 4, -4], [-4, -2, -4], [-4, -2, 4], [1, 3, 2], [-2, -1, 3], [4, 2, -4], [2, -2, -3], [0, 4, -1]]
// actual   result 0 = [[0, 4, -4], [-4, -2, -4], [-4, -2, 4], [1, 3, 2], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]
// first difference at [4, 0]: expected -2, actual 0

"builtin.module"() ({
  "func.func"() <{function_type = (vector<[4]x6xi8>) -> vector<[4]x3xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<[4]x6xi8>):
    %0 = "vector.extract_strided_slice"(%arg0) <{offsets = [0, 3], sizes = [4, 3], strides = [1, 1]}> : (vector<[4]x6xi8>) -> vector<[4]x3xi8>
    "func.return"(%0) : (vector<[4]x3xi8>) -> ()
  }) : () -> ()
}) : () -> ()
