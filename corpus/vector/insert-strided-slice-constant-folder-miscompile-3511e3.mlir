// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: InsertStridedSliceConstantFolder: wrong result for vector.insert_strided_slice (extreme-value, negative-value, sparse-constant, unit-dim)
// KIND: miscompile
// BLAME: canonicalize: InsertStridedSliceConstantFolder
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: vector/folding, seed 4, batch 25, case 1162
// OUTPUT: 22.1.8=ebdac844
// CAUSE: miscompile | InsertStridedSliceConstantFolder | needs=extreme-value,negative-value,sparse-constant,unit-dim ops=vector.insert_strided_slice | value
// CAUSE: assert | InsertStridedSliceConstantFolder | needs=extreme-value,negative-value,sparse-constant,unit-dim ops=vector.insert_strided_slice | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = [[1, -2147483648]]
// actual   result 0 = [[1, 0]]
// first difference at [0, 1]: expected -2147483648, actual 0

"builtin.module"() ({
  "func.func"() <{function_type = () -> vector<1x2xi32>, sym_name = "f"}> ({
    %0 = "arith.constant"() <{value = sparse<[[0, 1]], -2147483648> : vector<1x2xi32>}> : () -> vector<1x2xi32>
    %1 = "arith.constant"() <{value = dense<1> : vector<1x1xi32>}> : () -> vector<1x1xi32>
    %2 = "vector.insert_strided_slice"(%1, %0) <{offsets = [0, 0], strides = [1, 1]}> : (vector<1x1xi32>, vector<1x2xi32>) -> vector<1x2xi32>
    "func.return"(%2) : (vector<1x2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
