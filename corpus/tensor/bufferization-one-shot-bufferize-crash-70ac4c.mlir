// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: bufferization.one_shot_bufferize: SIGABRT in bufferization::bufferizeOp for tensor.pad, ub.poison (dynamic-size, poison)
// KIND: crash
// BLAME: bufferization.one_shot_bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/bufferization, seed 1, batch 32, case 235
// CAUSE: crash | bufferization.one_shot_bufferize | needs=dynamic-size,poison ops=tensor.pad frame=bufferization::bufferizeOp | SIGABRT in bufferization::bufferizeOp
// CAUSE: crash | bufferization.one_shot_bufferize | needs=dynamic-size,poison ops=tensor.pad frame=foldAttributesIntoMap | SIGSEGV in IntegerAttr::getInt
// FORMAT: 2
//
// SIGABRT in bufferization::bufferizeOp

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1xf32>, f32) -> tensor<2x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x1xf32>, %arg2: f32):
    %1 = "ub.poison"() <{value = #ub.poison}> : () -> index
    %2 = "tensor.pad"(%arg1, %1) <{operandSegmentSizes = array<i32: 1, 0, 1>, static_high = array<i64: 0, -9223372036854775808>, static_low = array<i64: 0, 1>}> ({
    ^bb0(%arg3: index, %arg4: index):
      "tensor.yield"(%arg2) : (f32) -> ()
    }) : (tensor<2x1xf32>, index) -> tensor<2x?xf32>
    "func.return"(%2) : (tensor<2x?xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.bufferization.one_shot_bufferize"(%arg0) <{allow_return_allocs_from_loops = true, allow_unknown_ops = true, bufferize_function_boundaries = false, check_parallel_regions = true, dump_alias_sets = false, memcpy_op = "memref.copy", print_conflicts = false, test_analysis_only = false}> : (!transform.any_op) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
