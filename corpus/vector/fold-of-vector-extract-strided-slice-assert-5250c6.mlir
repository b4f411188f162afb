// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of vector.extract_strided_slice: assertion 'Invalid index' in OpFoldResult for vector.insert_strided_slice
// KIND: assert
// BLAME: canonicalize: fold of vector.extract_strided_slice
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: vector/lowering-passes, seed 21, batch 69, case 611
// OUTPUT: 22.1.8=e6ec1be9
// CAUSE: assert | fold of vector.extract_strided_slice | needs=nothing untested=unit-dim ops=vector.extract_strided_slice,vector.insert_strided_slice frame=OpFoldResult | assertion 'Invalid index' in OpFoldResult
// CAUSE: miscompile | fold of vector.extract_strided_slice | needs=nothing untested=unit-dim ops=vector.extract_strided_slice,vector.insert_strided_slice | value
// FORMAT: 2
//
// assertion 'Invalid index' in OpFoldResult

"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x4xi8>) -> vector<1x4xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x4xi8>):
    %0 = "arith.constant"() <{value = dense<[[1], [2]]> : vector<2x1xi8>}> : () -> vector<2x1xi8>
    %1 = "vector.insert_strided_slice"(%0, %arg0) <{offsets = [0, 3], strides = [1, 1]}> : (vector<2x1xi8>, vector<2x4xi8>) -> vector<2x4xi8>
    %2 = "vector.extract_strided_slice"(%1) <{offsets = [0], sizes = [1], strides = [1]}> : (vector<2x4xi8>) -> vector<1x4xi8>
    "func.return"(%2) : (vector<1x4xi8>) -> ()
  }) : () -> ()
}) : () -> ()
