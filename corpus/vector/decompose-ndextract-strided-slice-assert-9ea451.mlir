// RUN: mlir-opt %s --convert-vector-to-llvm
//
// TITLE: DecomposeNDExtractStridedSlice: assertion 'elemType.isSignlessIntOrIndexOrFloat()' in DecomposeNDExtractStridedSlice::matchAndRewrite for vector.extract_strided_slice (signedness)
// KIND: assert
// BLAME: convert-vector-to-llvm: DecomposeNDExtractStridedSlice
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/lowering, seed 31, batch 177, case 52
// CAUSE: assert | DecomposeNDExtractStridedSlice | needs=signedness untested=unit-dim ops=vector.extract_strided_slice frame=DecomposeNDExtractStridedSlice::matchAndRewrite | assertion 'elemType.isSignlessIntOrIndexOrFloat()' in DecomposeNDExtractStridedSlice::matchAndRewrite
// FORMAT: 2
//
// assertion 'elemType.isSignlessIntOrIndexOrFloat()' in DecomposeNDExtractStridedSlice::matchAndRewrite

"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x2x2xsi32>) -> vector<1x2x2xsi32>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x2x2xsi32>):
    %0 = "vector.extract_strided_slice"(%arg0) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<2x2x2xsi32>) -> vector<1x2x2xsi32>
    "func.return"(%0) : (vector<1x2x2xsi32>) -> ()
  }) : () -> ()
}) : () -> ()
