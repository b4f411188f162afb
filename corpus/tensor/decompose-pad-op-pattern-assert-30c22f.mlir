// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposePadOpPattern: assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues for tensor.pad (extreme-value, negative-value, unit-dim)
// KIND: assert
// BLAME: structured.vectorize_children_and_apply_patterns: DecomposePadOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/vectorizing, seed 7, batch 181, case 170
// CAUSE: assert | DecomposePadOpPattern | needs=extreme-value,negative-value,unit-dim ops=tensor.pad frame=linalg::vectorize | assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
// CAUSE: crash | DecomposePadOpPattern | needs=extreme-value,negative-value,unit-dim ops=tensor.pad frame=vector::TransferWriteOp::create | SIGSEGV in vector::TransferWriteOp::create
// CAUSE: crash | DecomposePadOpPattern | needs=extreme-value,negative-value,unit-dim ops=tensor.pad | SIGSEGV
// FORMAT: 2
//
// assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xf32>, index, f32, index) -> tensor<2x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1xf32>, %arg2: index, %arg3: f32, %arg4: index):
    %1 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %2 = "tensor.pad"(%arg1, %arg4, %1, %arg2) <{operandSegmentSizes = array<i32: 1, 2, 1>, static_high = array<i64: -9223372036854775808, 2>, static_low = array<i64: -9223372036854775808, -9223372036854775808>}> ({
    ^bb0(%arg5: index, %arg6: index):
      "tensor.yield"(%arg3) : (f32) -> ()
    }) : (tensor<1x1xf32>, index, index, index) -> tensor<2x2xf32>
    "func.return"(%2) : (tensor<2x2xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.vectorize_children_and_apply_patterns"(%arg0) <{vectorize_padding}> : (!transform.any_op) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
