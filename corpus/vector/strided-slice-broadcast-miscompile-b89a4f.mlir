// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of vector.extract_strided_slice: wrong result for vector.broadcast, vector.insert_strided_slice
// KIND: miscompile
// BLAME: canonicalize: fold of vector.extract_strided_slice
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: vector/folding, seed 1, batch 222, case 1177
// OUTPUT: 22.1.8 with assertions=68798470, 22.1.8=68798470
// CAUSE: miscompile | fold of vector.extract_strided_slice | needs=nothing untested=unit-dim ops=vector.broadcast,vector.extract_strided_slice,vector.insert_strided_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = 1.0
// input %arg1: vector<3x3xf32> = [[2.0, 3.0, 4.0], [5.0, 6.0, 7.0], [8.0, 9.0, 10.0]]
// expected result 0 = [[5.0, 1.0, 1.0]]
// actual   result 0 = [[1.0, 1.0, 1.0]]
// first difference at [0, 0]: expected 5.0, actual 1.0
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (f32, vector<3x3xf32>) -> vector<1x3xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: vector<3x3xf32>):
    %0 = "vector.broadcast"(%arg0) : (f32) -> vector<3x2xf32>
    %1 = "vector.insert_strided_slice"(%0, %arg1) <{offsets = [0, 1], strides = [1, 1]}> : (vector<3x2xf32>, vector<3x3xf32>) -> vector<3x3xf32>
    %2 = "vector.extract_strided_slice"(%1) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<3x3xf32>) -> vector<1x3xf32>
    "func.return"(%2) : (vector<1x3xf32>) -> ()
  }) : () -> ()
}) : () -> ()
