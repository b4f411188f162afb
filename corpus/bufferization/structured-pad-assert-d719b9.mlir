// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad: assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue for arith.divui, linalg.elementwise
// KIND: assert
// BLAME: structured.pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/padding, seed 3, batch 17, case 229
// CAUSE: assert | structured.pad | needs=nothing untested=extreme-value,wide-integer ops=linalg.structured frame=libMLIR.so+11d | assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
// CAUSE: invalid-output | structured.pad | needs=nothing ops=linalg.structured | 'linalg.elementwise' op unexpected result less than N at expression #N in (dN, dN) -> (dN, dN)
// CAUSE: invalid-output | structured.pad | needs=nothing ops=linalg.structured | 'tensor.pad' op padding must be non-negative, got N
// FORMAT: 2
//
// assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xi128>, tensor<2x2xi128>) -> tensor<2x2xi128>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x2xi128>, %arg2: tensor<2x2xi128>):
    %2 = "arith.constant"() <{value = dense<-85070591730234615865843651857942052864> : tensor<2x2xi128>}> : () -> tensor<2x2xi128>
    %3 = "linalg.elementwise"(%2, %arg1, %arg2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], kind = #linalg.elementwise_kind<div_unsigned>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: i128, %arg4: i128, %arg5: i128):
      %4 = "arith.divui"(%arg3, %arg4) : (i128, i128) -> i128
      "linalg.yield"(%4) : (i128) -> ()
    }) : (tensor<2x2xi128>, tensor<2x2xi128>, tensor<2x2xi128>) -> tensor<2x2xi128>
    "func.return"(%3) : (tensor<2x2xi128>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.elementwise"]}> : (!transform.any_op) -> !transform.any_op
    %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [0, 1], padding_values = [], static_pad_to_multiple_of = array<i64: 2, 3>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
