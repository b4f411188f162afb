// RUN: mlir-opt %s --eliminate-empty-tensors --one-shot-bufferize | mlir-difftest compare %s -
//
// TITLE: eliminate-empty-tensors+one-shot-bufferize: wrong result for bufferization.materialize_in_destination, linalg.fill, scf.if, tensor.empty (conditional)
// KIND: miscompile
// BLAME: eliminate-empty-tensors+one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 1, batch 18, case 854
// OUTPUT: 22.1.8 with assertions=59e8d421, 22.1.8=59e8d421
// CAUSE: miscompile | eliminate-empty-tensors+one-shot-bufferize | needs=conditional untested=boolean ops=bufferization.materialize_in_destination,linalg.structured,scf.if | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: i32 = 4
// input %arg1: memref<i32> = 1
// input %arg2: i1 = 0
// expected %arg1 after the call = 1
// actual   %arg1 after the call = 4
// native execution: confirms the wrong value

func.func @f(%arg0: i32, %arg1: memref<i32>, %arg2: i1) {
  %0 = tensor.empty() : tensor<i32>
  %1 = linalg.fill ins(%arg0 : i32) outs(%0 : tensor<i32>) -> tensor<i32>
  scf.if %arg2 {
    bufferization.materialize_in_destination %1 in restrict writable %arg1 : (tensor<i32>, memref<i32>) -> ()
  }
  return
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: bufferization.one_shot_bufferize: wrong result for bufferization.materialize_in_destination, linalg.fill, scf.if, tensor.empty (conditional)
//| // KIND: miscompile
//| // BLAME: bufferization.one_shot_bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 1, batch 53, case 136
//| // OUTPUT: 22.1.8 with assertions=73d9afca, 22.1.8=73d9afca
//| // CAUSE: miscompile | bufferization.one_shot_bufferize | needs=conditional untested=boolean ops=bufferization.materialize_in_destination,linalg.structured,scf.if | value
//| // FORMAT: 2
//| //
//| // %arg0 after the call has a wrong value
//| // input %arg0: memref<i32> = 1
//| // input %arg1: i1 = 0
//| // input %arg2: i32 = -2
//| // expected %arg0 after the call = 1
//| // actual   %arg0 after the call = -2
//| // native execution: confirms the wrong value
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (memref<i32>, i1, i32) -> (), sym_name = "f"}> ({
//|   ^bb0(%arg1: memref<i32>, %arg2: i1, %arg3: i32):
//|     %1 = "tensor.empty"() : () -> tensor<i32>
//|     %2 = "linalg.fill"(%arg3, %1) <{operandSegmentSizes = array<i32: 1, 1>}> ({
//|     ^bb0(%arg4: i32, %arg5: i32):
//|       "linalg.yield"(%arg4) : (i32) -> ()
//|     }) : (i32, tensor<i32>) -> tensor<i32>
//|     "scf.if"(%arg2) ({
//|       "bufferization.materialize_in_destination"(%2, %arg1) <{restrict, writable}> : (tensor<i32>, memref<i32>) -> ()
//|       "scf.yield"() : () -> ()
//|     }, {
//|     }) : (i1) -> ()
//|     "func.return"() : () -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     "transform.bufferization.eliminate_empty_tensors"(%arg0) : (!transform.any_op) -> ()
//|     %0 = "transform.bufferization.one_shot_bufferize"(%arg0) <{allow_return_allocs_from_loops = true, allow_unknown_ops = true, bufferize_function_boundaries = false, check_parallel_regions = true, dump_alias_sets = false, memcpy_op = "memref.copy", print_conflicts = false, test_analysis_only = false}> : (!transform.any_op) -> !transform.any_op
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
