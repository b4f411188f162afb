// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: VectorizationPattern: wrong result for tensor.insert_slice (stride)
// KIND: miscompile
// BLAME: structured.vectorize_children_and_apply_patterns: VectorizationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#221293
// ORIGIN: linalg/vectorizing, seed 1, batch 33, case 23
// OUTPUT: 22.1.8 with assertions=45ebb951, 22.1.8=45ebb951
// CAUSE: miscompile | VectorizationPattern | needs=stride untested=unit-dim ops=tensor.insert_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<3x2x3xf32> = [[[-2.0, 4.0, 2.0], [0.0, -2.0, -2.0]], [[0.0, 0.0, 1.0], [4.0, -3.0, -4.0]], [[-3.0, -4.0, 0.0], [2.0, -1.0, 4.0]]]
// input %arg1: tensor<1x2x2xf32> = [[[1.0, 2.0], [-2.0, -3.0]]]
// expected result 0 = [[[-2.0, 4.0, 2.0], [0.0, -2.0, -2.0]], [[0.0, 0.0, 1.0], [4.0, -3.0, -4.0]], [[1.0, -4.0, 2.0], [-2.0, -1.0, -3.0]]]
// actual   result 0 = [[[-2.0, 4.0, 2.0], [0.0, -2.0, -2.0]], [[0.0, 0.0, 1.0], [4.0, -3.0, -4.0]], [[1.0, 2.0, 0.0], [-2.0, -3.0, 4.0]]]
// first difference at [2, 0, 1]: expected -4.0, actual 2.0

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<3x2x3xf32>, tensor<1x2x2xf32>) -> tensor<3x2x3xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<3x2x3xf32>, %arg2: tensor<1x2x2xf32>):
    %1 = "tensor.insert_slice"(%arg2, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 2, 0, 0>, static_sizes = array<i64: 1, 2, 2>, static_strides = array<i64: 2, 1, 2>}> : (tensor<1x2x2xf32>, tensor<3x2x3xf32>) -> tensor<3x2x3xf32>
    "func.return"(%1) : (tensor<3x2x3xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.vectorize_children_and_apply_patterns"(%arg0) <{vectorize_padding}> : (!transform.any_op) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.vectorize: wrong result for tensor.insert_slice
//| // KIND: miscompile
//| // BLAME: structured.vectorize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
//| // UPSTREAM: llvm/llvm-project#221293
//| // ORIGIN: linalg/layouts, seed 5, batch 32, case 77
//| // OUTPUT: 22.1.8 with assertions=95965d68, 22.1.8=95965d68
//| // CAUSE: miscompile | structured.vectorize | needs=nothing ops=tensor.insert_slice | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<5x2xi32> = [[2, 3], [1, 3], [-2, -4], [-4, -1], [4, -4]]
//| // input %arg1: tensor<10x2x2xi32> = [[[-2, 1], [-1, 4]], [[0, 1], [-2, 1]], [[-3, 0], [-1, 0]], [[2, -3], [2, -2]], [[-4, 4], [0, -1]], [[-4, 0], [-1, -4]], [[-3, 4], [4, -2]], [[2, 0], [3, 3]], [[2, -2], [3, -1]], [[-3, -1], [4, 3]]]
//| // expected result 0 = [[[-2, 1], [-1, 4]], [[0, 1], [2, 3]], [[-3, 0], [-1, 0]], [[2, -3], [1, 3]], [[-4, 4], [0, -1]], [[-4, 0], [-2, -4]], [[-3, 4], [4, -2]], [[2, 0], [-4, -1]], [[2, -2], [3, -1]], [[-3, -1], [4, -4]]]
//| // actual   result 0 = [[[-2, 1], [-1, 4]], [[0, 1], [2, 3]], [[-3, 0], [-1, 0]], [[2, -3], [2, -2]], [[-4, 4], [0, -1]], [[-4, 0], [-1, -4]], [[-3, 4], [4, -2]], [[2, 0], [3, 3]], [[2, -2], [3, -1]], [[-3, -1], [4, 3]]]
//| // first difference at [3, 1, 0]: expected 1, actual 2
//| // native execution: confirms the wrong value
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<5x2xi32>, %arg1: tensor<10x2x2xi32>) -> tensor<10x2x2xi32> {
//|     %inserted_slice = tensor.insert_slice %arg0 into %arg1[1, 1, 0] [5, 1, 2] [2, 1, 1] : tensor<5x2xi32> into tensor<10x2x2xi32>
//|     return %inserted_slice : tensor<10x2x2xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     transform.structured.vectorize %1 : !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.vectorize: wrong result for tensor.insert_slice (stride)
//| // KIND: miscompile
//| // BLAME: structured.vectorize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/layouts, seed 21, batch 21, case 13
//| // OUTPUT: 22.1.8 with assertions=997ec9af, 22.1.8=997ec9af
//| // CAUSE: miscompile | structured.vectorize | needs=stride ops=tensor.insert_slice | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<3x3xf32> = [[-2.0, 4.0, 2.0], [0.0, -2.0, -2.0], [0.0, 0.0, 1.0]]
//| // input %arg1: tensor<7x4xf32> = [[4.0, -3.0, -4.0, -3.0], [-4.0, 0.0, 2.0, -1.0], [4.0, 1.0, 2.0, -2.0], [-3.0, -1.0, 3.0, 3.0], [-4.0, -3.0, -2.0, 1.0], [-1.0, 3.0, 1.0, -4.0], [0.0, 0.0, 0.0, 3.0]]
//| // expected result 0 = [[4.0, -3.0, -4.0, -3.0], [-4.0, -2.0, 4.0, 2.0], [4.0, 1.0, 2.0, -2.0], [-3.0, 0.0, -2.0, -2.0], [-4.0, -3.0, -2.0, 1.0], [-1.0, 0.0, 0.0, 1.0], [0.0, 0.0, 0.0, 3.0]]
//| // actual   result 0 = [[4.0, -3.0, -4.0, -3.0], [-4.0, -2.0, 4.0, 2.0], [4.0, 0.0, -2.0, -2.0], [-3.0, 0.0, 0.0, 1.0], [-4.0, -3.0, -2.0, 1.0], [-1.0, 3.0, 1.0, -4.0], [0.0, 0.0, 0.0, 3.0]]
//| // first difference at [2, 1]: expected 1.0, actual 0.0
//| // native execution: confirms the wrong value
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<3x3xf32>, %arg1: tensor<7x4xf32>) -> tensor<7x4xf32> {
//|     %inserted_slice = tensor.insert_slice %arg0 into %arg1[1, 1] [3, 3] [2, 1] : tensor<3x3xf32> into tensor<7x4xf32>
//|     return %inserted_slice : tensor<7x4xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     transform.structured.vectorize %1 : !transform.any_op
//|     transform.yield
//|   }
//| }
