// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: bufferization.one_shot_bufferize: invalid output for tensor.concat
// KIND: invalid-output
// BLAME: bufferization.one_shot_bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 3, batch 37, case 282
// CAUSE: invalid-output | bufferization.one_shot_bufferize | needs=nothing ops=tensor.concat | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 0 is out-of-bounds: 2 >= 2

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xi32>, tensor<0x2xi32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x2xi32>, %arg2: tensor<0x2xi32>):
    %1 = "tensor.concat"(%arg1, %arg2) <{dim = 0 : i64}> : (tensor<2x2xi32>, tensor<0x2xi32>) -> tensor<2x2xi32>
    "func.return"(%1) : (tensor<2x2xi32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.bufferization.one_shot_bufferize"(%arg0) <{allow_return_allocs_from_loops = true, allow_unknown_ops = true, bufferize_function_boundaries = false, check_parallel_regions = true, dump_alias_sets = false, memcpy_op = "memref.copy", print_conflicts = false, test_analysis_only = false}> : (!transform.any_op) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
