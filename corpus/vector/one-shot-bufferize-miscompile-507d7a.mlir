// RUN: mlir-opt %s --one-shot-bufferize | mlir-difftest compare %s -
//
// TITLE: one-shot-bufferize: wrong result for vector.transfer_write (mask)
// KIND: miscompile
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/bufferization, seed 1, batch 24, case 705
// OUTPUT: 22.1.8 with assertions=76a5ef6b, 22.1.8=76a5ef6b
// CAUSE: miscompile | one-shot-bufferize | needs=mask untested=boolean ops=vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<2x2xi32> = [[2, 3], [1, 3]]
// input %arg1: tensor<2x2xi32> = [[-2, -4], [-4, -1]]
// input %arg2: vector<2x2xi1> = [[0, 0], [0, 1]]
// expected result 0 = [[-2, -4], [-4, 3]]
// actual   result 0 = [[-1, 2], [4, 3]]
// first difference at [0, 0]: expected -2, actual -1
// native execution: confirms the wrong value

#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: vector<2x2xi32>, %arg1: tensor<2x2xi32>, %arg2: vector<2x2xi1>) -> tensor<2x2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg0, %arg1[%c0, %c0], %arg2 {in_bounds = [true, true], permutation_map = #map} : vector<2x2xi32>, tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: bufferization.one_shot_bufferize: wrong result for vector.transfer_write (mask)
//| // KIND: miscompile
//| // BLAME: bufferization.one_shot_bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/bufferization, seed 1, batch 18, case 270
//| // OUTPUT: 22.1.8 with assertions=b2c08467, 22.1.8=b2c08467
//| // CAUSE: miscompile | bufferization.one_shot_bufferize | needs=mask untested=boolean ops=vector.transfer_write | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2xf32> = [-2.0, 4.0]
//| // input %arg1: vector<2xf32> = [2.0, 0.0]
//| // input %arg2: vector<2xi1> = [1, 0]
//| // expected result 0 = [2.0, 4.0]
//| // actual   result 0 = [2.0, -4.0]
//| // first difference at [1]: expected 4.0, actual -4.0
//| // native execution: confirms the wrong value
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2xf32>, vector<2xf32>, vector<2xi1>) -> tensor<2xf32>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<2xf32>, %arg2: vector<2xf32>, %arg3: vector<2xi1>):
//|     %1 = "arith.constant"() <{value = 0 : index}> : () -> index
//|     %2 = "vector.transfer_write"(%arg2, %arg1, %1, %arg3) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<2xf32>, tensor<2xf32>, index, vector<2xi1>) -> tensor<2xf32>
//|     "func.return"(%2) : (tensor<2xf32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.bufferization.one_shot_bufferize"(%arg0) <{allow_return_allocs_from_loops = true, allow_unknown_ops = true, bufferize_function_boundaries = false, check_parallel_regions = true, dump_alias_sets = false, memcpy_op = "memref.copy", print_conflicts = false, test_analysis_only = false}> : (!transform.any_op) -> !transform.any_op
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
