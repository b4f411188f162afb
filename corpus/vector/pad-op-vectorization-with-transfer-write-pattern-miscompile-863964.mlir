// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: PadOpVectorizationWithTransferWritePattern: wrong result for tensor.extract_slice, tensor.pad, vector.transfer_write (stride)
// KIND: miscompile
// BLAME: structured.vectorize_children_and_apply_patterns: PadOpVectorizationWithTransferWritePattern
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/vectorizing, seed 301, batch 145, case 742
// OUTPUT: 22.1.8 with assertions=336dbaec, 22.1.8=336dbaec
// CAUSE: miscompile | PadOpVectorizationWithTransferWritePattern | needs=stride ops=tensor.extract_slice,tensor.pad,vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<3x3xf32> = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]
// input %arg1: vector<3x3xi1> = [[1, 1, 1], [1, 1, 1], [1, 1, 1]]
// input %arg2: tensor<6x2xf32> = [[19.0, 20.0], [21.0, 22.0], [23.0, 24.0], [25.0, 26.0], [27.0, 28.0], [29.0, 30.0]]
// input %arg3: index = 31
// input %arg4: index = 32
// input %arg5: f32 = 33.0
// expected result 0 = [[19.0, 33.0], [21.0, 33.0], [23.0, 33.0], [25.0, 33.0], [27.0, 33.0], [29.0, 33.0]]
// actual   result 0 = [[19.0, 20.0], [21.0, 22.0], [23.0, 24.0], [25.0, 26.0], [27.0, 28.0], [29.0, 30.0]]
// first difference at [0, 1]: expected 33.0, actual 20.0

"builtin.module"() ({
  "func.func"() <{function_type = (vector<3x3xf32>, vector<3x3xi1>, tensor<6x2xf32>, index, index, f32) -> tensor<6x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: vector<3x3xf32>, %arg2: vector<3x3xi1>, %arg3: tensor<6x2xf32>, %arg4: index, %arg5: index, %arg6: f32):
    %1 = "tensor.pad"(%arg3) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0, 1>, static_low = array<i64: 0, 0>}> ({
    ^bb0(%arg7: index, %arg8: index):
      "tensor.yield"(%arg6) : (f32) -> ()
    }) : (tensor<6x2xf32>) -> tensor<6x3xf32>
    %2 = "vector.transfer_write"(%arg1, %1, %arg4, %arg5, %arg2) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<3x3xf32>, tensor<6x3xf32>, index, index, vector<3x3xi1>) -> tensor<6x3xf32>
    %3 = "tensor.extract_slice"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 6, 2>, static_strides = array<i64: 1, 2>}> : (tensor<6x3xf32>) -> tensor<6x2xf32>
    "func.return"(%3) : (tensor<6x2xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.vectorize_children_and_apply_patterns"(%arg0) <{vectorize_padding}> : (!transform.any_op) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
