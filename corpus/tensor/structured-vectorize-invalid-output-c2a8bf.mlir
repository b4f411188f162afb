// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.vectorize: invalid output for tensor.cast, tensor.pad
// KIND: invalid-output
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/layouts, seed 1, batch 28, case 271
// CAUSE: invalid-output | structured.vectorize | needs=nothing untested=dynamic-size ops=tensor.cast,tensor.pad | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<4x4xi32>') doesn't match function result type ('tensor<4x?xi32>') in function @f

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi32>, %arg1: i32) -> tensor<4x?xi32> {
    %cast = tensor.cast %arg0 : tensor<2x2xi32> to tensor<2x?xi32>
    %padded = tensor.pad %cast low[2, 1] high[0, 1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : i32
    } : tensor<2x?xi32> to tensor<4x?xi32>
    return %padded : tensor<4x?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %1 vector_sizes [5, 5] : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.fuse: invalid output for tensor.cast, tensor.pad
//| // KIND: invalid-output
//| // BLAME: structured.fuse
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/layouts, seed 13, batch 11, case 182
//| // CAUSE: invalid-output | structured.fuse | needs=nothing untested=dynamic-size ops=tensor.cast,tensor.pad | type of return operand N ('T') doesn't match function result type ('T') in function @f
//| // FORMAT: 2
//| //
//| // type of return operand 0 ('tensor<4x2xf32>') doesn't match function result type ('tensor<?x?xf32>') in function @f
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x2xf32>, %arg1: f32) -> tensor<?x?xf32> {
//|     %cast = tensor.cast %arg0 : tensor<2x2xf32> to tensor<?x?xf32>
//|     %padded = tensor.pad %cast low[0, 0] high[2, 0] {
//|     ^bb0(%arg2: index, %arg3: index):
//|       tensor.yield %arg1 : f32
//|     } : tensor<?x?xf32> to tensor<?x?xf32>
//|     return %padded : tensor<?x?xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %transformed, %loops = transform.structured.fuse %1 tile_sizes [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.tile_using_for: invalid output for tensor.cast, tensor.pad
//| // KIND: invalid-output
//| // BLAME: structured.tile_using_for
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/layouts, seed 1, batch 80, case 132
//| // CAUSE: invalid-output | structured.tile_using_for | needs=nothing untested=dynamic-size ops=tensor.cast,tensor.pad | type of return operand N ('T') doesn't match function result type ('T') in function @f
//| // FORMAT: 2
//| //
//| // type of return operand 0 ('tensor<7x7xf32>') doesn't match function result type ('tensor<7x?xf32>') in function @f
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<3x3xf32>, %arg1: f32) -> tensor<7x?xf32> {
//|     %cast = tensor.cast %arg0 : tensor<3x3xf32> to tensor<3x?xf32>
//|     %padded = tensor.pad %cast low[2, 2] high[2, 2] {
//|     ^bb0(%arg2: index, %arg3: index):
//|       tensor.yield %arg1 : f32
//|     } : tensor<3x?xf32> to tensor<7x?xf32>
//|     return %padded : tensor<7x?xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %tiled_linalg_op, %loops = transform.structured.tile_using_for %1 tile_sizes [3, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.tile_using_forall: invalid output for tensor.cast, tensor.pad (dynamic-size)
//| // KIND: invalid-output
//| // BLAME: structured.tile_using_forall
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/layouts, seed 21, batch 21, case 219
//| // CAUSE: invalid-output | structured.tile_using_forall | needs=dynamic-size ops=tensor.cast,tensor.pad | type of return operand N ('T') doesn't match function result type ('T') in function @f
//| // FORMAT: 2
//| //
//| // type of return operand 0 ('tensor<2x2xf32>') doesn't match function result type ('tensor<?x2xf32>') in function @f
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x2xf32>, %arg1: f32) -> tensor<?x2xf32> {
//|     %cast = tensor.cast %arg0 : tensor<2x2xf32> to tensor<?x2xf32>
//|     %padded = tensor.pad %cast low[0, 0] high[0, 0] {
//|     ^bb0(%arg2: index, %arg3: index):
//|       tensor.yield %arg1 : f32
//|     } : tensor<?x2xf32> to tensor<?x2xf32>
//|     return %padded : tensor<?x2xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %tiled_op, %forall_op = transform.structured.tile_using_forall %1 tile_sizes [2, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     transform.yield
//|   }
//| }
