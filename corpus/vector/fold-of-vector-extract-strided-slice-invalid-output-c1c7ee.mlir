// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of vector.extract_strided_slice: invalid output for vector.insert_strided_slice
// KIND: invalid-output
// BLAME: canonicalize: fold of vector.extract_strided_slice
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: vector/folding, seed 13, batch 1, case 531
// CAUSE: invalid-output | fold of vector.extract_strided_slice | needs=nothing untested=unit-dim ops=vector.extract_strided_slice,vector.insert_strided_slice | 'vector.shape_cast' op has different number of elements at source N and result N
// FORMAT: 2
//
// 'vector.shape_cast' op has different number of elements at source (1) and result (2)

"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x2xindex>, vector<2x1xindex>) -> vector<1x2xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x2xindex>, %arg1: vector<2x1xindex>):
    %0 = "vector.insert_strided_slice"(%arg1, %arg0) <{offsets = [0, 1], strides = [1, 1]}> : (vector<2x1xindex>, vector<2x2xindex>) -> vector<2x2xindex>
    %1 = "vector.extract_strided_slice"(%0) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<2x2xindex>) -> vector<1x2xindex>
    "func.return"(%1) : (vector<1x2xindex>) -> ()
  }) : () -> ()
}) : () -> ()
