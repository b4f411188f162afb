// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for arith.minsi, linalg.elementwise
// KIND: assert
// BLAME: structured.pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/padding, seed 2, batch 166, case 121
// CAUSE: assert | structured.pad | needs=nothing ops=linalg.structured frame=linalg::rewriteAsPaddedOp | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | structured.pad | needs=nothing ops=linalg.structured frame=arith::ConstantOp::inferReturnTypes | SIGSEGV in TypedAttr::getType
// CAUSE: crash | structured.pad | needs=nothing ops=linalg.structured | SIGSEGV
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x3xi8>, tensor<1x3xi8>) -> tensor<1x3xi8>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x3xi8>, %arg2: tensor<1x3xi8>):
    %2 = "linalg.elementwise"(%arg1, %arg1, %arg2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], kind = #linalg.elementwise_kind<min_signed>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: i8, %arg4: i8, %arg5: i8):
      %3 = "arith.minsi"(%arg3, %arg4) : (i8, i8) -> i8
      "linalg.yield"(%3) : (i8) -> ()
    }) : (tensor<1x3xi8>, tensor<1x3xi8>, tensor<1x3xi8>) -> tensor<1x3xi8>
    "func.return"(%2) : (tensor<1x3xi8>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.elementwise"]}> : (!transform.any_op) -> !transform.any_op
    %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [1], padding_values = [0 : i8, 0 : i8, #ub.poison], static_pad_to_multiple_of = array<i64: 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
