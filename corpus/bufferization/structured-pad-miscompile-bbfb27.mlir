// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pad: wrong result for arith.maxnumf, linalg.generic (negative-value)
// KIND: miscompile
// BLAME: structured.pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/padding, seed 1, batch 47, case 4
// OUTPUT: 22.1.8 with assertions=a1e18c88, 22.1.8=a1e18c88
// CAUSE: miscompile | structured.pad | needs=negative-value untested=rank-0 ops=linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1xf32> = [-1.0]
// input %arg1: tensor<f32> = -2.0
// expected result 0 = -1.0
// actual   result 0 = 0.0

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf32>, tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xf32>, %arg2: tensor<f32>):
    %2 = "linalg.generic"(%arg1, %arg2) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [#linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: f32, %arg4: f32):
      %3 = "arith.maxnumf"(%arg4, %arg3) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) : (tensor<1xf32>, tensor<f32>) -> tensor<f32>
    "func.return"(%2) : (tensor<f32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
    %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [0], padding_values = [], static_pad_to_multiple_of = array<i64: 3>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pad: new undefined behaviour for arith.divsi, linalg.elementwise
//| // KIND: miscompile
//| // BLAME: structured.pad
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/padding, seed 11, batch 27, case 128
//| // OUTPUT: 22.1.8 with assertions=eb93ae9d, 22.1.8=eb93ae9d
//| // CAUSE: miscompile | structured.pad | needs=nothing ops=linalg.structured | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divsi divides by zero
//| // input %arg0: tensor<2x1xi32> = [[2], [3]]
//| // input %arg1: tensor<2xi32> = [1, 3]
//| // input %arg2: tensor<2x1xi32> = [[-2], [-4]]
//| // expected result 0 = [[0], [1]]
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2x1xi32>, tensor<2xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<2x1xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2x1xi32>):
//|     %2 = "linalg.elementwise"(%arg2, %arg1, %arg3) <{indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], kind = #linalg.elementwise_kind<div>, operandSegmentSizes = array<i32: 2, 1>}> ({
//|     ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
//|       %3 = "arith.divsi"(%arg4, %arg5) : (i32, i32) -> i32
//|       "linalg.yield"(%3) : (i32) -> ()
//|     }) : (tensor<2xi32>, tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>
//|     "func.return"(%2) : (tensor<2x1xi32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.elementwise"]}> : (!transform.any_op) -> !transform.any_op
//|     %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [1, 0, 0], padding_dimensions = [1], padding_values = [], static_pad_to_multiple_of = array<i64: 4>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pad: new undefined behaviour for arith.divui, linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.pad
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/padding, seed 41, batch 74, case 303
//| // OUTPUT: 22.1.8 with assertions=980890b0, 22.1.8=980890b0
//| // CAUSE: miscompile | structured.pad | needs=nothing ops=arith.divui,linalg.structured | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divui divides by zero
//| // input %arg0: tensor<1xi32> = [4]
//| // input %arg1: tensor<1xi32> = [1]
//| // input %arg2: tensor<1xi32> = [-3]
//| // expected result 0 = [4]
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>):
//|     %2 = "linalg.generic"(%arg1, %arg2, %arg3) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 1>}> ({
//|     ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
//|       %3 = "arith.divui"(%arg4, %arg5) : (i32, i32) -> i32
//|       "linalg.yield"(%3) : (i32) -> ()
//|     }) : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
//|     "func.return"(%2) : (tensor<1xi32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
//|     %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "linalg.copy", nofold_flags = [], padding_dimensions = [0], padding_values = [], static_pad_to_multiple_of = array<i64: 3>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pad: wrong result for arith.muli, linalg.generic
//| // KIND: miscompile
//| // BLAME: structured.pad
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/padding, seed 21, batch 32, case 51
//| // OUTPUT: 22.1.8 with assertions=d3e66635, 22.1.8=d3e66635
//| // CAUSE: miscompile | structured.pad | needs=nothing untested=rank-0 ops=arith.muli,linalg.reduction,linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2xindex> = [3, -1]
//| // input %arg1: tensor<index> = 1
//| // expected result 0 = -3
//| // actual   result 0 = 0
//| // native execution: confirms the wrong value
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2xindex>, tensor<index>) -> tensor<index>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<2xindex>, %arg2: tensor<index>):
//|     %2 = "linalg.generic"(%arg1, %arg2) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [#linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
//|     ^bb0(%arg3: index, %arg4: index):
//|       %3 = "arith.muli"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
//|       "linalg.yield"(%3) : (index) -> ()
//|     }) : (tensor<2xindex>, tensor<index>) -> tensor<index>
//|     "func.return"(%2) : (tensor<index>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
//|     %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [0], padding_values = [], static_pad_to_multiple_of = array<i64: 4>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
