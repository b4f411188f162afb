// RUN: mlir-opt %s --one-shot-bufferize | mlir-difftest compare %s -
//
// TITLE: one-shot-bufferize: wrong result for vector.transfer_write
// KIND: miscompile
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/bufferization, seed 1, batch 1, case 41
// OUTPUT: 22.1.8 with assertions=24308525, 22.1.8=24308525
// CAUSE: miscompile | one-shot-bufferize | needs=nothing ops=vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<2xf32> = [-2.0, 4.0]
// expected result 0 = [[-2.0, 4.0], [1.0, 1.0]]
// actual   result 0 = [[-2.0, 4.0], [-4.0, -3.0]]
// first difference at [1, 0]: expected 1.0, actual -4.0
// native execution: confirms the wrong value

func.func @f(%arg0: vector<2xf32>) -> tensor<2x2xf32> {
  %cst = arith.constant dense<1.000000e+00> : tensor<2x2xf32>
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg0, %cst[%c0, %c0] {in_bounds = [true]} : vector<2xf32>, tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: bufferization.one_shot_bufferize: wrong result for vector.transfer_write
//| // KIND: miscompile
//| // BLAME: bufferization.one_shot_bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/bufferization, seed 1, batch 24, case 432
//| // OUTPUT: 22.1.8 with assertions=f472a4a4, 22.1.8=f472a4a4
//| // CAUSE: miscompile | bufferization.one_shot_bufferize | needs=nothing ops=vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2x2xi32> = [[2, 3], [1, 3]]
//| // input %arg1: vector<2xi32> = [-2, -4]
//| // expected result 0 = [[-2, -4], [1, 3]]
//| // actual   result 0 = [[-2, -4], [4, 2]]
//| // first difference at [1, 0]: expected 1, actual 4
//| // native execution: confirms the wrong value
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2x2xi32>, vector<2xi32>) -> tensor<2x2xi32>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<2x2xi32>, %arg2: vector<2xi32>):
//|     %1 = "arith.constant"() <{value = 0 : index}> : () -> index
//|     %2 = "vector.transfer_write"(%arg2, %arg1, %1, %1) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d1)>}> : (vector<2xi32>, tensor<2x2xi32>, index, index) -> tensor<2x2xi32>
//|     "func.return"(%2) : (tensor<2x2xi32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.bufferization.one_shot_bufferize"(%arg0) <{allow_return_allocs_from_loops = true, allow_unknown_ops = true, bufferize_function_boundaries = false, check_parallel_regions = true, dump_alias_sets = false, memcpy_op = "memref.copy", print_conflicts = false, test_analysis_only = false}> : (!transform.any_op) -> !transform.any_op
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
