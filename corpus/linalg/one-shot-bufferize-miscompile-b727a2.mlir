// RUN: mlir-opt %s --one-shot-bufferize=bufferize-function-boundaries | mlir-difftest compare %s -
//
// TITLE: one-shot-bufferize: new undefined behaviour for linalg.generic, tensor.extract, tensor.insert
// KIND: miscompile
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 1, batch 1, case 152
// OUTPUT: 22.1.8 with assertions=6db14e2e, 22.1.8=6db14e2e
// CAUSE: miscompile | one-shot-bufferize | needs=nothing ops=linalg.structured,tensor.extract,tensor.insert | undefined
// FORMAT: 2
//
// new undefined behaviour: the iterations of linalg.generic race on the buffer of %arg0
// input %arg0: tensor<2xf32> = [0.0, -2.0]
// input %arg1: tensor<2xf32> = [0.0, -1.0]
// input %arg2: index = 0
// input %arg3: index = 0
// expected result 0 = [0.0, -1.0]
// loop: linalg.generic 1 of 1 in @f of the output

#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: index, %arg3: index) -> tensor<2xf32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : tensor<2xf32>) {
  ^bb0(%out: f32):
    %inserted = tensor.insert %out into %arg0[%arg2] : tensor<2xf32>
    %extracted = tensor.extract %inserted[%arg3] : tensor<2xf32>
    linalg.yield %extracted : f32
  } -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// WITNESS: mlir-opt %s --one-shot-bufferize=allow-return-allocs-from-loops | mlir-difftest compare %s -
//| //
//| // TITLE: one-shot-bufferize: new undefined behaviour for arith.cmpi, scf.while, tensor.insert
//| // KIND: miscompile
//| // BLAME: one-shot-bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 1, batch 40, case 605
//| // OUTPUT: 22.1.8 with assertions=d0240bbc, 22.1.8=d0240bbc
//| // CAUSE: miscompile | one-shot-bufferize | needs=nothing untested=boolean ops=scf.while,tensor.insert | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: memref.store writes to the constant global @__constant_1xi32
//| // input %arg0: tensor<1xi32> = [0]
//| // input %arg1: index = 0
//| // input %arg2: i32 = 0
//| // input %arg3: index = 0
//| // input %arg4: index = -2
//| // input %arg5: index = 0
//| // expected result 0 = [0]
//| // access: memref.store 1 of 1 in @f of the output
//|
//| func.func @f(%arg0: tensor<1xi32>, %arg1: index, %arg2: i32, %arg3: index, %arg4: index, %arg5: index) -> tensor<1xi32> {
//|   %cst = arith.constant dense<0> : tensor<1xi32>
//|   %0 = scf.while (%arg6 = %arg4, %arg7 = %arg0) : (index, tensor<1xi32>) -> tensor<1xi32> {
//|     %1 = arith.cmpi slt, %arg6, %arg3 : index
//|     %inserted = tensor.insert %arg2 into %arg7[%arg5] : tensor<1xi32>
//|     scf.condition(%1) %inserted : tensor<1xi32>
//|   } do {
//|   ^bb0(%arg6: tensor<1xi32>):
//|     scf.yield %arg1, %cst : index, tensor<1xi32>
//|   }
//|   return %0 : tensor<1xi32>
//| }

// WITNESS: mlir-opt %s --one-shot-bufferize=bufferize-function-boundaries | mlir-difftest compare %s -
//| //
//| // TITLE: one-shot-bufferize: new undefined behaviour for func.call, tensor.extract_slice, tensor.insert_slice
//| // KIND: miscompile
//| // BLAME: one-shot-bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 1, batch 1, case 42
//| // OUTPUT: 22.1.8 with assertions=be97ed13, 22.1.8=be97ed13
//| // CAUSE: miscompile | one-shot-bufferize | needs=nothing untested=unit-dim ops=func.call,tensor.extract_slice,tensor.insert_slice | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: memref.copy writes to the constant global @__constant_2x2xf32
//| // input %arg0: tensor<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
//| // access: memref.copy 1 of 1 in @g0 of the output
//|
//| func.func private @g0(%arg0: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
//|   %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 2] [1, 1] : tensor<2x2xf32> to tensor<1x2xf32>
//|   %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, 0] [1, 2] [1, 1] : tensor<1x2xf32> into tensor<2x2xf32>
//|   %cst = arith.constant dense<1.000000e+00> : tensor<2x2xf32>
//|   return %inserted_slice, %cst : tensor<2x2xf32>, tensor<2x2xf32>
//| }
//| func.func @f(%arg0: tensor<2x2xf32>) {
//|   %0:2 = call @g0(%arg0) : (tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
//|   %1:2 = call @g0(%0#1) : (tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
//|   return
//| }

// WITNESS: mlir-opt %s --one-shot-bufferize=bufferize-function-boundaries | mlir-difftest compare %s -
//| //
//| // TITLE: one-shot-bufferize: new undefined behaviour for func.call, tensor.insert
//| // KIND: miscompile
//| // BLAME: one-shot-bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 41, batch 58, case 369
//| // OUTPUT: 22.1.8 with assertions=a46d6868, 22.1.8=a46d6868
//| // CAUSE: miscompile | one-shot-bufferize | needs=nothing ops=func.call,tensor.insert | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: memref.store writes to the constant global @__constant_2xi32
//| // input %arg0: tensor<2xi32> = [2, 3]
//| // access: memref.store 1 of 1 in @g0 of the output
//|
//| func.func private @g0(%arg0: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
//|   %c0_i32 = arith.constant 0 : i32
//|   %c1 = arith.constant 1 : index
//|   %inserted = tensor.insert %c0_i32 into %arg0[%c1] : tensor<2xi32>
//|   %cst = arith.constant dense<1> : tensor<2xi32>
//|   return %inserted, %cst : tensor<2xi32>, tensor<2xi32>
//| }
//| func.func @f(%arg0: tensor<2xi32>) {
//|   %0:2 = call @g0(%arg0) : (tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
//|   %1:2 = call @g0(%0#1) : (tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
//|   return
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: bufferization.one_shot_bufferize: new undefined behaviour for linalg.generic, tensor.extract, tensor.insert
//| // KIND: miscompile
//| // BLAME: bufferization.one_shot_bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 1, batch 47, case 300
//| // OUTPUT: 22.1.8 with assertions=6cc3ce18, 22.1.8=6cc3ce18
//| // CAUSE: miscompile | bufferization.one_shot_bufferize | needs=nothing ops=linalg.structured,tensor.extract,tensor.insert | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of linalg.generic race on the memref<2x2xf32> of memref.alloc
//| // input %arg0: tensor<2x2xf32> = [[0.0, -2.0], [0.0, -1.0]]
//| // input %arg1: index = 0
//| // input %arg2: index = 0
//| // input %arg3: index = 0
//| // input %arg4: index = 0
//| // expected result 0 = [[0.0, -2.0], [0.0, -1.0]]
//| // allocation: memref.alloc 1 of 2 in @f of the output
//| // loop: linalg.generic 2 of 2 in @f of the output
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2x2xf32>, index, index, index, index) -> tensor<2x2xf32>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<2x2xf32>, %arg2: index, %arg3: index, %arg4: index, %arg5: index):
//|     %1 = "linalg.generic"(%arg1, %arg1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
//|     ^bb0(%arg8: f32, %arg9: f32):
//|       "linalg.yield"(%arg8) : (f32) -> ()
//|     }) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
//|     %2 = "linalg.generic"(%arg1, %arg1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
//|     ^bb0(%arg6: f32, %arg7: f32):
//|       %3 = "tensor.insert"(%arg6, %1, %arg2, %arg3) : (f32, tensor<2x2xf32>, index, index) -> tensor<2x2xf32>
//|       %4 = "tensor.extract"(%3, %arg4, %arg5) : (tensor<2x2xf32>, index, index) -> f32
//|       "linalg.yield"(%4) : (f32) -> ()
//|     }) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
//|     "func.return"(%2) : (tensor<2x2xf32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.bufferization.one_shot_bufferize"(%arg0) <{allow_return_allocs_from_loops = true, allow_unknown_ops = true, bufferize_function_boundaries = false, check_parallel_regions = true, dump_alias_sets = false, memcpy_op = "memref.copy", print_conflicts = false, test_analysis_only = false}> : (!transform.any_op) -> !transform.any_op
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --one-shot-bufferize=bufferize-function-boundaries | mlir-difftest compare %s -
//| //
//| // TITLE: one-shot-bufferize: new undefined behaviour for func.call, tensor.insert_slice
//| // KIND: miscompile
//| // BLAME: one-shot-bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 46, batch 39, case 82
//| // OUTPUT: 22.1.8 with assertions=16951821, 22.1.8=16951821
//| // CAUSE: miscompile | one-shot-bufferize | needs=nothing untested=unit-dim ops=func.call,tensor.insert_slice | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: memref.copy writes to the constant global @__constant_1x4xi32
//| // input %arg0: tensor<1x4xi32> = [[2, 3, 1, 3]]
//| // expected result 0 = [[2, 3, 1, 3]]
//| // access: memref.copy 1 of 1 in @f of the output
//|
//| func.func private @g0() -> tensor<1x4xi32> {
//|   %cst = arith.constant dense<1> : tensor<1x4xi32>
//|   return %cst : tensor<1x4xi32>
//| }
//| func.func @f(%arg0: tensor<1x4xi32>) -> tensor<1x4xi32> {
//|   %0 = call @g0() : () -> tensor<1x4xi32>
//|   %inserted_slice = tensor.insert_slice %arg0 into %0[0, 0] [1, 4] [1, 1] : tensor<1x4xi32> into tensor<1x4xi32>
//|   return %inserted_slice : tensor<1x4xi32>
//| }

// WITNESS: mlir-opt %s --one-shot-bufferize=bufferize-function-boundaries | mlir-difftest compare %s -
//| //
//| // TITLE: one-shot-bufferize: new undefined behaviour for linalg.generic, scf.forall
//| // KIND: miscompile
//| // BLAME: one-shot-bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 3, batch 44, case 448
//| // OUTPUT: 22.1.8 with assertions=76834333, 22.1.8=76834333
//| // CAUSE: miscompile | one-shot-bufferize | needs=nothing ops=linalg.structured,scf.forall | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: the iterations of scf.forall race on the buffer of %arg1
//| // input %arg0: tensor<2x2xi32> = [[2, 3], [1, 3]]
//| // input %arg1: tensor<1x2x2xi32> = [[[-2, -4], [-4, -1]]]
//| // input %arg2: tensor<1x2xi32> = [[4, -4]]
//| // loop: scf.forall 1 of 1 in @f of the output
//|
//| #map = affine_map<(d0, d1, d2) -> (d0, d1)>
//| #map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
//| func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<1x2x2xi32>, %arg2: tensor<1x2xi32>) {
//|   %0 = scf.forall (%arg3, %arg4) = (0, 0) to (2, 2) step (1, 2) shared_outs(%arg5 = %arg0) -> (tensor<2x2xi32>) {
//|     %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<1x2xi32>) outs(%arg1 : tensor<1x2x2xi32>) {
//|     ^bb0(%in: i32, %out: i32):
//|       linalg.yield %in : i32
//|     } -> tensor<1x2x2xi32>
//|     scf.forall.in_parallel {
//|     }
//|   }
//|   return
//| }

// WITNESS: mlir-opt %s --one-shot-bufferize=allow-return-allocs-from-loops | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: one-shot-bufferize: new undefined behaviour for scf.for, tensor.insert
//| // KIND: miscompile
//| // BLAME: one-shot-bufferize
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/bufferization, seed 301, batch 79, case 920
//| // OUTPUT: 22.1.8 with assertions=12654c00, 22.1.8=12654c00
//| // CAUSE: miscompile | one-shot-bufferize | needs=nothing ops=scf.for,tensor.insert | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: memref.store writes to the constant global @__constant_2xi32
//| // input %arg0: tensor<2xi32> = [2, 1]
//| // input %arg1: index = 2
//| // input %arg2: i32 = 0
//| // input %arg3: index = 0
//| // expected result 0 = [1, 1]
//| // access: memref.store 1 of 1 in @f of the output
//|
//| func.func @f(%arg0: tensor<2xi32>, %arg1: index, %arg2: i32, %arg3: index) -> tensor<2xi32> {
//|   %c1 = arith.constant 1 : index
//|   %0:2 = scf.for %arg4 = %arg3 to %arg1 step %c1 iter_args(%arg5 = %arg0, %arg6 = %arg0) -> (tensor<2xi32>, tensor<2xi32>) {
//|     %inserted = tensor.insert %arg2 into %arg5[%arg4] : tensor<2xi32>
//|     %cst = arith.constant dense<1> : tensor<2xi32>
//|     scf.yield %cst, %inserted : tensor<2xi32>, tensor<2xi32>
//|   }
//|   return %0#0 : tensor<2xi32>
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: bufferization.one_shot_bufferize: new undefined behaviour for scf.for, tensor.extract, tensor.insert
//| // KIND: miscompile
//| // BLAME: bufferization.one_shot_bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/memory, seed 42, batch 107, case 58
//| // OUTPUT: 22.1.8 with assertions=8f85f0f1, 22.1.8=8f85f0f1
//| // CAUSE: miscompile | bufferization.one_shot_bufferize | needs=nothing ops=scf.for,tensor.extract,tensor.insert | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: memref.store writes to the constant global @__constant_2xf32
//| // input %arg0: f32 = 1.0
//| // input %arg1: tensor<2xf32> = [2.0, 0.0]
//| // input %arg2: f32 = 0.0
//| // input %arg3: index = 2
//| // input %arg4: index = 1
//| // input %arg5: index = 0
//| // expected result 0 = 0.0
//| // access: memref.store 1 of 1 in @f of the output
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (f32, tensor<2xf32>, f32, index, index, index) -> f32, sym_name = "f"}> ({
//|   ^bb0(%arg1: f32, %arg2: tensor<2xf32>, %arg3: f32, %arg4: index, %arg5: index, %arg6: index):
//|     %1:2 = "scf.for"(%arg6, %arg4, %arg5, %arg2, %arg1) ({
//|     ^bb0(%arg7: index, %arg8: tensor<2xf32>, %arg9: f32):
//|       %2 = "tensor.insert"(%arg3, %arg8, %arg7) : (f32, tensor<2xf32>, index) -> tensor<2xf32>
//|       %3 = "tensor.extract"(%2, %arg7) : (tensor<2xf32>, index) -> f32
//|       %4 = "arith.constant"() <{value = dense<5.000000e-01> : tensor<2xf32>}> : () -> tensor<2xf32>
//|       "scf.yield"(%4, %3) : (tensor<2xf32>, f32) -> ()
//|     }) : (index, index, index, tensor<2xf32>, f32) -> (tensor<2xf32>, f32)
//|     "func.return"(%1#1) : (f32) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.bufferization.one_shot_bufferize"(%arg0) <{allow_return_allocs_from_loops = true, allow_unknown_ops = true, bufferize_function_boundaries = false, check_parallel_regions = true, dump_alias_sets = false, memcpy_op = "memref.copy", print_conflicts = false, test_analysis_only = false}> : (!transform.any_op) -> !transform.any_op
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
