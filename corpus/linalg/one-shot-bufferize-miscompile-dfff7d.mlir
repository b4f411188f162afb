// RUN: mlir-opt %s --one-shot-bufferize=bufferize-function-boundaries | mlir-difftest compare %s -
//
// TITLE: one-shot-bufferize: wrong result for func.call, linalg.generic
// KIND: miscompile
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 41, batch 58, case 399
// OUTPUT: 22.1.8 with assertions=b9d9db7d, 22.1.8=b9d9db7d
// CAUSE: miscompile | one-shot-bufferize | needs=nothing ops=func.call,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
// input %arg1: tensor<2x2xf32> = [[-2.0, -2.0], [0.0, 0.0]]
// expected result 0 = [[-2.0, 4.0], [2.0, 0.0]]
// actual   result 0 = [[-2.0, -2.0], [0.0, 0.0]]
// first difference at [0, 1]: expected 4.0, actual -2.0
// native execution: confirms the wrong value

#map = affine_map<(d0, d1) -> (d0, d1)>
func.func private @g0(%arg0: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  return %arg0, %arg0 : tensor<2x2xf32>, tensor<2x2xf32>
}
func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0:2 = call @g0(%arg0) : (tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
  %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x2xf32>) outs(%0#0 : tensor<2x2xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<2x2xf32>
  return %0#1, %1 : tensor<2x2xf32>, tensor<2x2xf32>
}

// WITNESS: mlir-opt %s --one-shot-bufferize=bufferize-function-boundaries | mlir-difftest compare %s -
//| //
//| // TITLE: one-shot-bufferize: wrong result for func.call, vector.scatter
//| // KIND: miscompile
//| // BLAME: one-shot-bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 42, batch 57, case 78
//| // OUTPUT: 22.1.8 with assertions=16b4e9f4, 22.1.8=16b4e9f4
//| // CAUSE: miscompile | one-shot-bufferize | needs=nothing untested=boolean ops=func.call,vector.scatter | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<2x2xf32> = [[1.0, 2.0], [2.0, 1.0]]
//| // input %arg1: vector<2xf32> = [0.0, 1.0]
//| // input %arg2: vector<2xi1> = [1, 0]
//| // input %arg3: index = 0
//| // input %arg4: index = 2
//| // input %arg5: vector<2xindex> = [1, 2]
//| // expected result 0 = [[1.0, 2.0], [2.0, 1.0]]
//| // actual   result 0 = [[1.0, 2.0], [2.0, 0.0]]
//| // first difference at [1, 1]: expected 1.0, actual 0.0
//| // native execution: the output does not lower to LLVM and run
//|
//| func.func private @g1(%arg0: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
//|   return %arg0, %arg0 : tensor<2x2xf32>, tensor<2x2xf32>
//| }
//| func.func @f(%arg0: tensor<2x2xf32>, %arg1: vector<2xf32>, %arg2: vector<2xi1>, %arg3: index, %arg4: index, %arg5: vector<2xindex>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
//|   %0:2 = call @g1(%arg0) : (tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
//|   %1 = vector.scatter %0#1[%arg3, %arg4] [%arg5], %arg2, %arg1 : tensor<2x2xf32>, vector<2xindex>, vector<2xi1>, vector<2xf32> -> tensor<2x2xf32>
//|   return %0#0, %1 : tensor<2x2xf32>, tensor<2x2xf32>
//| }

// WITNESS: mlir-opt %s '--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops' | mlir-difftest compare %s -
//| //
//| // TITLE: one-shot-bufferize: wrong result for arith.cmpi, linalg.fill, scf.while
//| // KIND: miscompile
//| // BLAME: one-shot-bufferize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: memory/bufferization, seed 61, batch 208, case 93
//| // OUTPUT: 22.1.8 with assertions=5e367f25, 22.1.8=5e367f25
//| // CAUSE: miscompile | one-shot-bufferize | needs=nothing untested=boolean ops=linalg.structured,scf.while | value
//| // FORMAT: 2
//| //
//| // result 1 has a wrong value
//| // input %arg0: tensor<2x2xf32> = [[-2.0, 4.0], [2.0, 0.0]]
//| // input %arg1: f32 = -2.0
//| // input %arg2: index = 4
//| // input %arg3: index = -3
//| // input %arg4: index = 0
//| // expected result 1 = [[-2.0, 4.0], [2.0, 0.0]]
//| // actual   result 1 = [[-2.0, -2.0], [-2.0, -2.0]]
//| // first difference at [0, 1]: expected 4.0, actual -2.0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: tensor<2x2xf32>, %arg1: f32, %arg2: index, %arg3: index, %arg4: index) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
//|   %0 = scf.while (%arg5 = %arg3, %arg6 = %arg0) : (index, tensor<2x2xf32>) -> tensor<2x2xf32> {
//|     %1 = arith.cmpi slt, %arg5, %arg4 : index
//|     %2 = linalg.fill ins(%arg1 : f32) outs(%arg6 : tensor<2x2xf32>) -> tensor<2x2xf32>
//|     scf.condition(%1) %2 : tensor<2x2xf32>
//|   } do {
//|   ^bb0(%arg5: tensor<2x2xf32>):
//|     scf.yield %arg2, %arg0 : index, tensor<2x2xf32>
//|   }
//|   return %0, %arg0 : tensor<2x2xf32>, tensor<2x2xf32>
//| }
