// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad: invalid output for arith.addi, linalg.generic (encoding)
// KIND: invalid-output
// BLAME: structured.pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/padding, seed 7, batch 99, case 306
// CAUSE: invalid-output | structured.pad | needs=encoding ops=linalg.reduction,linalg.structured | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<2x2xi32>') doesn't match function result type ('tensor<2x2xi32, "layout">') in function @f

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2x2xi32, "layout">, tensor<2x2xi32, "layout">) -> tensor<2x2xi32, "layout">, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x2x2xi32, "layout">, %arg2: tensor<2x2xi32, "layout">):
    %2 = "linalg.generic"(%arg1, %arg2) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d1, d0)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      %3 = "arith.addi"(%arg4, %arg3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%3) : (i32) -> ()
    }) : (tensor<2x2x2xi32, "layout">, tensor<2x2xi32, "layout">) -> tensor<2x2xi32, "layout">
    "func.return"(%2) : (tensor<2x2xi32, "layout">) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
    %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "none", nofold_flags = [0, 0], padding_dimensions = [0, 2], padding_values = [], static_pad_to_multiple_of = array<i64: 3, 4>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
