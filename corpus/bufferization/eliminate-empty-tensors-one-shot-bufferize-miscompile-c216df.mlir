// RUN: mlir-opt %s --eliminate-empty-tensors --one-shot-bufferize | mlir-difftest compare %s -
//
// TITLE: eliminate-empty-tensors+one-shot-bufferize: wrong result for bufferization.materialize_in_destination, linalg.generic, tensor.empty, vector.transfer_write
// KIND: miscompile
// BLAME: eliminate-empty-tensors+one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 1, batch 47, case 849
// OUTPUT: 22.1.8 with assertions=c218bbec, 22.1.8=c218bbec
// CAUSE: miscompile | eliminate-empty-tensors+one-shot-bufferize | needs=nothing ops=bufferization.materialize_in_destination,linalg.structured,vector.transfer_write | value
// FORMAT: 2
//
// %arg1 after the call has a wrong value
// input %arg0: tensor<2xf32> = [-2.0, 4.0]
// input %arg1: memref<2xf32> = [2.0, 0.0]
// input %arg2: vector<2xf32> = [-2.0, -2.0]
// expected %arg1 after the call = [-2.0, 4.0]
// actual   %arg1 after the call = [-2.0, -2.0]
// first difference at [1]: expected 4.0, actual -2.0
// native execution: confirms the wrong value

#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<2xf32>, %arg1: memref<2xf32>, %arg2: vector<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.empty() : tensor<2xf32>
  %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<2xf32>) outs(%0 : tensor<2xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<2xf32>
  bufferization.materialize_in_destination %1 in restrict writable %arg1 : (tensor<2xf32>, memref<2xf32>) -> ()
  %2 = vector.transfer_write %arg2, %1[%c0] : vector<2xf32>, tensor<2xf32>
  return %2 : tensor<2xf32>
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: bufferization.one_shot_bufferize: wrong result for linalg.fill, linalg.map, tensor.empty
//| // KIND: miscompile
//| // BLAME: bufferization.one_shot_bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 1, batch 53, case 334
//| // OUTPUT: 22.1.8 with assertions=6e340362, 22.1.8=6e340362
//| // CAUSE: miscompile | bufferization.one_shot_bufferize | needs=nothing ops=linalg.structured | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i32 = 4
//| // input %arg1: tensor<i32> = 1
//| // expected result 0 = 4
//| // actual   result 0 = 0
//| // native execution: confirms the wrong value
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (i32, tensor<i32>) -> (tensor<i32>, tensor<i32>), sym_name = "f"}> ({
//|   ^bb0(%arg1: i32, %arg2: tensor<i32>):
//|     %1 = "tensor.empty"() : () -> tensor<i32>
//|     %2 = "linalg.fill"(%arg1, %1) <{operandSegmentSizes = array<i32: 1, 1>}> ({
//|     ^bb0(%arg5: i32, %arg6: i32):
//|       "linalg.yield"(%arg5) : (i32) -> ()
//|     }) : (i32, tensor<i32>) -> tensor<i32>
//|     %3 = "linalg.map"(%2, %arg2) ({
//|     ^bb0(%arg3: i32, %arg4: i32):
//|       "linalg.yield"(%arg3) : (i32) -> ()
//|     }) : (tensor<i32>, tensor<i32>) -> tensor<i32>
//|     "func.return"(%3, %2) : (tensor<i32>, tensor<i32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     "transform.structured.eliminate_empty_tensors"(%arg0) : (!transform.any_op) -> ()
//|     %0 = "transform.bufferization.one_shot_bufferize"(%arg0) <{allow_return_allocs_from_loops = true, allow_unknown_ops = true, bufferize_function_boundaries = false, check_parallel_regions = true, dump_alias_sets = false, memcpy_op = "memref.copy", print_conflicts = false, test_analysis_only = false}> : (!transform.any_op) -> !transform.any_op
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --eliminate-empty-tensors --one-shot-bufferize | mlir-difftest compare %s -
//| //
//| // TITLE: eliminate-empty-tensors+one-shot-bufferize: wrong result for bufferization.materialize_in_destination, linalg.fill, tensor.empty, tensor.insert
//| // KIND: miscompile
//| // BLAME: eliminate-empty-tensors+one-shot-bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 3, batch 67, case 679
//| // OUTPUT: 22.1.8 with assertions=60506e44, 22.1.8=60506e44
//| // CAUSE: miscompile | eliminate-empty-tensors+one-shot-bufferize | needs=nothing ops=bufferization.materialize_in_destination,linalg.structured,tensor.insert | value
//| // FORMAT: 2
//| //
//| // %arg1 after the call has a wrong value
//| // input %arg0: i32 = 2
//| // input %arg1: memref<1x2xi32> = [[3, 1]]
//| // input %arg2: i32 = 3
//| // expected %arg1 after the call = [[2, 2]]
//| // actual   %arg1 after the call = [[3, 2]]
//| // first difference at [0, 0]: expected 2, actual 3
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: i32, %arg1: memref<1x2xi32>, %arg2: i32) -> tensor<1x2xi32> {
//|   %0 = tensor.empty() : tensor<1x2xi32>
//|   %1 = linalg.fill ins(%arg0 : i32) outs(%0 : tensor<1x2xi32>) -> tensor<1x2xi32>
//|   bufferization.materialize_in_destination %1 in restrict writable %arg1 : (tensor<1x2xi32>, memref<1x2xi32>) -> ()
//|   %c0 = arith.constant 0 : index
//|   %c0_0 = arith.constant 0 : index
//|   %inserted = tensor.insert %arg2 into %1[%c0, %c0_0] : tensor<1x2xi32>
//|   return %inserted : tensor<1x2xi32>
//| }

// WITNESS: mlir-opt %s --eliminate-empty-tensors --one-shot-bufferize | mlir-difftest compare %s -
//| //
//| // TITLE: eliminate-empty-tensors+one-shot-bufferize: wrong result for bufferization.materialize_in_destination, linalg.generic, tensor.empty
//| // KIND: miscompile
//| // BLAME: eliminate-empty-tensors+one-shot-bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 201, batch 172, case 1735
//| // OUTPUT: 22.1.8 with assertions=3dcc1b97, 22.1.8=3dcc1b97
//| // CAUSE: miscompile | eliminate-empty-tensors+one-shot-bufferize | needs=nothing ops=bufferization.materialize_in_destination,linalg.structured | value
//| // FORMAT: 2
//| //
//| // %arg1 after the call has a wrong value
//| // input %arg0: tensor<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
//| // input %arg1: memref<2x2xf32> = [[-2.0, -2.0], [0.0, 0.0]]
//| // expected %arg1 after the call = [[-2.0, 4.0], [2.0, 0.0]]
//| // actual   %arg1 after the call = [[-2.0, 2.0], [4.0, 0.0]]
//| // first difference at [0, 1]: expected 4.0, actual 2.0
//| // native execution: confirms the wrong value
//|
//| #map = affine_map<(d0, d1) -> (d0, d1)>
//| #map1 = affine_map<(d0, d1) -> (d1, d0)>
//| func.func @f(%arg0: tensor<2x2xf32>, %arg1: memref<2x2xf32>) -> tensor<2x2xf32> {
//|   %0 = tensor.empty() : tensor<2x2xf32>
//|   %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf32>) outs(%0 : tensor<2x2xf32>) {
//|   ^bb0(%in: f32, %out: f32):
//|     linalg.yield %in : f32
//|   } -> tensor<2x2xf32>
//|   bufferization.materialize_in_destination %1 in restrict writable %arg1 : (tensor<2x2xf32>, memref<2x2xf32>) -> ()
//|   %2 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf32>) outs(%1 : tensor<2x2xf32>) {
//|   ^bb0(%in: f32, %out: f32):
//|     linalg.yield %in : f32
//|   } -> tensor<2x2xf32>
//|   return %2 : tensor<2x2xf32>
//| }
