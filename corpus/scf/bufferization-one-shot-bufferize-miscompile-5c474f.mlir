// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: bufferization.one_shot_bufferize: wrong result for scf.forall, tensor.extract_slice, tensor.parallel_insert_slice
// KIND: miscompile
// BLAME: bufferization.one_shot_bufferize
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/bufferization, seed 301, batch 108, case 993
// OUTPUT: 22.1.8 with assertions=dd076dea, 22.1.8=dd076dea
// CAUSE: miscompile | bufferization.one_shot_bufferize | needs=nothing untested=unit-dim ops=scf.forall,tensor.extract_slice,tensor.parallel_insert_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1xi32> = [2]
// input %arg1: tensor<2xi32> = [3, 1]
// input %arg2: tensor<2xi32> = [3, -2]
// expected result 0 = [3, 1]
// actual   result 0 = [3, 2]
// first difference at [1]: expected 1, actual 2

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>):
    %1:2 = "scf.forall"(%arg2, %arg3) <{operandSegmentSizes = array<i32: 0, 0, 0, 2>, staticLowerBound = array<i64: 1>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 2>}> ({
    ^bb0(%arg4: index, %arg5: tensor<2xi32>, %arg6: tensor<2xi32>):
      %2 = "tensor.extract_slice"(%arg5, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<2xi32>, index) -> tensor<1xi32>
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg1, %arg5, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi32>, tensor<2xi32>, index) -> ()
        "tensor.parallel_insert_slice"(%2, %arg6, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi32>, tensor<2xi32>, index) -> ()
      }) : () -> ()
    }) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
    "func.return"(%1#1) : (tensor<2xi32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.bufferization.one_shot_bufferize"(%arg0) <{allow_return_allocs_from_loops = true, allow_unknown_ops = true, bufferize_function_boundaries = false, check_parallel_regions = true, dump_alias_sets = false, memcpy_op = "memref.copy", print_conflicts = false, test_analysis_only = false}> : (!transform.any_op) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
