// RUN: mlir-opt %s --one-shot-bufferize=bufferize-function-boundaries
//
// TITLE: one-shot-bufferize: assertion 'inconsistent analysis state' in bufferization::func_ext::CallOpInterface::getAliasingValues for arith.select, func.call, linalg.generic
// KIND: assert
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions
// ORIGIN: memory/bufferization, seed 3, batch 81, case 82
// CAUSE: assert | one-shot-bufferize | needs=nothing untested=boolean ops=func.call,linalg.structured frame=bufferization::func_ext::CallOpInterface::getAliasingValues | assertion 'inconsistent analysis state' in bufferization::func_ext::CallOpInterface::getAliasingValues
// FORMAT: 2
//
// assertion 'inconsistent analysis state' in bufferization::func_ext::CallOpInterface::getAliasingValues

#map = affine_map<(d0, d1) -> (d0, d1)>
func.func private @g0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2x2xi32>, %arg3: i1) -> (tensor<2x2xi32>, tensor<2x2xi32>) {
  %0 = arith.select %arg3, %arg2, %arg1 : tensor<2x2xi32>
  %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%0, %0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg0 : tensor<2x2xi32>) {
  ^bb0(%in: i32, %in_0: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<2x2xi32>
  return %1, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>
}
func.func @f(%arg0: i1, %arg1: tensor<2x2xi32>) {
  %0:2 = call @g0(%arg1, %arg1, %arg1, %arg0) : (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>, i1) -> (tensor<2x2xi32>, tensor<2x2xi32>)
  return
}
