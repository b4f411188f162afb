// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pad_tiling_interface: new undefined behaviour for arith.divsi, linalg.elementwise
// KIND: miscompile
// BLAME: structured.pad_tiling_interface
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/padding, seed 1, batch 47, case 176
// OUTPUT: 22.1.8 with assertions=5d3e7fa1, 22.1.8=5d3e7fa1
// CAUSE: miscompile | structured.pad_tiling_interface | needs=nothing ops=linalg.structured | undefined
// FORMAT: 2
//
// new undefined behaviour: arith.divsi divides by zero
// input %arg0: tensor<2xi32> = [2, 3]
// input %arg1: tensor<2xi32> = [1, 3]
// expected result 0 = [1, 1]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2xi32>, %arg2: tensor<2xi32>):
    %2 = "linalg.elementwise"(%arg1, %arg1, %arg2) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], kind = #linalg.elementwise_kind<div>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
      %3 = "arith.divsi"(%arg3, %arg4) : (i32, i32) -> i32
      "linalg.yield"(%3) : (i32) -> ()
    }) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    "func.return"(%2) : (tensor<2xi32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.elementwise"]}> : (!transform.any_op) -> !transform.any_op
    %1:2 = "transform.structured.pad_tiling_interface"(%0) <{pad_to_multiple_of, padding_values = [], static_padding_sizes = array<i64: 3>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.pad_tiling_interface: new undefined behaviour for arith.divui, linalg.elementwise
//| // KIND: miscompile
//| // BLAME: structured.pad_tiling_interface
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/padding, seed 21, batch 32, case 168
//| // OUTPUT: 22.1.8 with assertions=374c255f, 22.1.8=374c255f
//| // CAUSE: miscompile | structured.pad_tiling_interface | needs=nothing ops=linalg.structured | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divui divides by zero
//| // input %arg0: tensor<?xi8> = [1, 2, 3]
//| // input %arg1: tensor<?xi8> = [4, 5, 6]
//| // input %arg2: tensor<?xi8> = [7, 8, 9]
//| // expected result 0 = [4, 2, 2]
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<?xi8>, %arg2: tensor<?xi8>, %arg3: tensor<?xi8>):
//|     %2 = "linalg.elementwise"(%arg2, %arg1, %arg3) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], kind = #linalg.elementwise_kind<div_unsigned>, operandSegmentSizes = array<i32: 2, 1>}> ({
//|     ^bb0(%arg4: i8, %arg5: i8, %arg6: i8):
//|       %3 = "arith.divui"(%arg4, %arg5) : (i8, i8) -> i8
//|       "linalg.yield"(%3) : (i8) -> ()
//|     }) : (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
//|     "func.return"(%2) : (tensor<?xi8>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.elementwise"]}> : (!transform.any_op) -> !transform.any_op
//|     %1:2 = "transform.structured.pad_tiling_interface"(%0) <{pad_to_multiple_of, padding_values = [], static_padding_sizes = array<i64: 2>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
