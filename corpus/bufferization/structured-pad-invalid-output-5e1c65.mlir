// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad: invalid output for linalg.generic (computed-index)
// KIND: invalid-output
// BLAME: structured.pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/padding, seed 1, batch 29, case 74
// CAUSE: invalid-output | structured.pad | needs=computed-index ops=linalg.structured | 'linalg.generic' op unexpected result less than N at expression #N in (dN, dN) -> (dN, -dN + N)
// FORMAT: 2
//
// 'linalg.generic' op unexpected result less than 0 at expression #1 in (d0, d1) -> (d0, -d1 + 5)

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<6x6xi32>, %arg2: tensor<6x6xi32>):
    %2 = "linalg.generic"(%arg1, %arg2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, -d1 + 5)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      "linalg.yield"(%arg3) : (i32) -> ()
    }) : (tensor<6x6xi32>, tensor<6x6xi32>) -> tensor<6x6xi32>
    "func.return"(%2) : (tensor<6x6xi32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
    %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [1], padding_values = [0 : i32, 0 : i32, 0 : i32, 0 : i32], static_pad_to_multiple_of = array<i64: 4>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
