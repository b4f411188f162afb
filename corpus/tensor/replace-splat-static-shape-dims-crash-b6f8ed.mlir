// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldReshapeWithSplat: SIGSEGV for tensor.expand_shape, tensor.splat
// KIND: crash
// BLAME: canonicalize: FoldReshapeWithSplat
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/folding, seed 7, batch 50, case 174
// CAUSE: crash | FoldReshapeWithSplat | needs=nothing untested=dynamic-size,rank-0,unit-dim ops=tensor.expand_shape,tensor.splat | SIGSEGV
// CAUSE: invalid-output | FoldReshapeWithSplat | needs=dynamic-size untested=rank-0 ops=tensor.expand_shape,tensor.splat | 'tensor.splat' op incorrect number of dynamic sizes, has N, expected N
// FORMAT: 2
//
// SIGSEGV

func.func @f(%arg0: f32, %arg1: index) -> tensor<1x?xf32> {
  %splat = tensor.splat %arg0 : tensor<f32>
  %expanded = tensor.expand_shape %splat [] output_shape [1, %arg1] : tensor<f32> into tensor<1x?xf32>
  return %expanded : tensor<1x?xf32>
}
