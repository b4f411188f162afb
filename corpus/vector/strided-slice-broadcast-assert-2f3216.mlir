// RUN: mlir-opt %s --canonicalize
//
// TITLE: StridedSliceBroadcast: assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[] for vector.broadcast, vector.extract_strided_slice (unit-dim)
// KIND: assert
// BLAME: canonicalize: StridedSliceBroadcast
// AFFECTS: 22.1.8 with assertions
// ORIGIN: vector/folding, seed 1, batch 63, case 812
// CAUSE: assert | StridedSliceBroadcast | needs=unit-dim ops=vector.broadcast,vector.extract_strided_slice | assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]
// FORMAT: 2
//
// assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]

"builtin.module"() ({
  "func.func"() <{function_type = (vector<3x1xf32>) -> vector<3x3x2x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<3x1xf32>):
    %0 = "vector.broadcast"(%arg0) : (vector<3x1xf32>) -> vector<3x3x3x2xf32>
    %1 = "vector.extract_strided_slice"(%0) <{offsets = [0, 0, 0], sizes = [3, 3, 2], strides = [1, 1, 1]}> : (vector<3x3x3x2xf32>) -> vector<3x3x2x2xf32>
    "func.return"(%1) : (vector<3x3x2x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
