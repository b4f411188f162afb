// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: StridedSliceCreateMaskFolder: wrong result for vector.create_mask, vector.extract_strided_slice (extreme-value, negative-value)
// KIND: miscompile
// BLAME: canonicalize: StridedSliceCreateMaskFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: reduced from strided-slice-create-mask-folder-miscompile-92e23f.mlir
// OUTPUT: 22.1.8 with assertions=b2d17bcb, 22.1.8=b2d17bcb
// CAUSE: miscompile | StridedSliceCreateMaskFolder | needs=extreme-value,negative-value untested=boolean ops=vector.create_mask,vector.extract_strided_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = -9223372036854775808
// expected result 0 = [0, 0]
// actual   result 0 = [1, 1]
// first difference at [0]: expected 0, actual 1
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (index) -> vector<2xi1>, sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "vector.create_mask"(%arg0) : (index) -> vector<3xi1>
    %1 = "vector.extract_strided_slice"(%0) <{offsets = [1], sizes = [2], strides = [1]}> : (vector<3xi1>) -> vector<2xi1>
    "func.return"(%1) : (vector<2xi1>) -> ()
  }) : () -> ()
}) : () -> ()
