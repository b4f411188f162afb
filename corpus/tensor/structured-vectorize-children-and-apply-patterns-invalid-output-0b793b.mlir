// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposePadOpPattern: invalid output for tensor.pad (dynamic-size, encoding)
// KIND: invalid-output
// BLAME: structured.vectorize_children_and_apply_patterns: DecomposePadOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vectorizing, seed 3, batch 343, case 274
// CAUSE: invalid-output | DecomposePadOpPattern | needs=dynamic-size,encoding ops=tensor.pad | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<?xi16>') doesn't match function result type ('tensor<?xi16, "layout">') in function @f

"builtin.module"() ({
  "func.func"() <{function_type = (i16, tensor<2xi16, "layout">, index) -> tensor<?xi16, "layout">, sym_name = "f"}> ({
  ^bb0(%arg1: i16, %arg2: tensor<2xi16, "layout">, %arg3: index):
    %1 = "tensor.pad"(%arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 0>, static_low = array<i64: -9223372036854775808>}> ({
    ^bb0(%arg4: index):
      "tensor.yield"(%arg1) : (i16) -> ()
    }) : (tensor<2xi16, "layout">, index) -> tensor<?xi16, "layout">
    "func.return"(%1) : (tensor<?xi16, "layout">) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.vectorize_children_and_apply_patterns"(%arg0) <{vectorize_padding}> : (!transform.any_op) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
