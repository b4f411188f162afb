// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad: assertion 'expected no dim for index-typed values' in ValueBoundsConstraintSet::Variable::Variable for arith.addi, linalg.generic
// KIND: assert
// BLAME: structured.pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/padding, seed 1, batch 47, case 130
// CAUSE: assert | structured.pad | needs=nothing ops=linalg.reduction,linalg.structured frame=ValueBoundsConstraintSet::Variable::Variable | assertion 'expected no dim for index-typed values' in ValueBoundsConstraintSet::Variable::Variable
// CAUSE: invalid-output | structured.pad | needs=unit-dim ops=linalg.reduction,linalg.structured | 'linalg.generic' op unexpected result less than N at expression #N in (dN, dN) -> (dN)
// CAUSE: invalid-output | structured.pad | needs=unit-dim ops=linalg.reduction,linalg.structured | 'tensor.pad' op padding must be non-negative, got N
// FORMAT: 2
//
// assertion 'expected no dim for index-typed values' in ValueBoundsConstraintSet::Variable::Variable

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi32>):
    %2 = "arith.constant"() <{value = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
    %3 = "linalg.generic"(%2, %arg1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      %4 = "arith.addi"(%arg3, %arg2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%4) : (i32) -> ()
    }) : (tensor<1x1xi32>, tensor<1xi32>) -> tensor<1xi32>
    "func.return"(%3) : (tensor<1xi32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
    %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [1], padding_values = [], static_pad_to_multiple_of = array<i64: 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
