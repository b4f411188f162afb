// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-difftest compare %s -
//
// TITLE: ConvertSameRankInsertStridedSliceIntoShuffle: wrong result for vector.insert_strided_slice (scalable)
// KIND: miscompile
// BLAME: convert-vector-to-llvm: ConvertSameRankInsertStridedSliceIntoShuffle
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 201, batch 97, case 106
// OUTPUT: 22.1.8 with assertions=3dbe0465, 22.1.8=3dbe0465
// CAUSE: miscompile | ConvertSameRankInsertStridedSliceIntoShuffle | needs=scalable untested=unit-dim ops=vector.insert_strided_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]x1xi32> = [[2], [3]]
// input %arg1: vector<[1]x2xi32> = [[1, 3], [-2, -4]]
// expected result 0 = [[1, 2], [-2, 3]]
// actual   result 0 = [[1, 2], [-2, -4]]
// first difference at [1, 1]: expected 3, actual -4

"builtin.module"() ({
  "func.func"() <{function_type = (vector<[1]x1xi32>, vector<[1]x2xi32>) -> vector<[1]x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<[1]x1xi32>, %arg1: vector<[1]x2xi32>):
    %0 = "vector.insert_strided_slice"(%arg0, %arg1) <{offsets = [0, 1], strides = [1, 1]}> : (vector<[1]x1xi32>, vector<[1]x2xi32>) -> vector<[1]x2xi32>
    "func.return"(%0) : (vector<[1]x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
