// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.vectorize: assertion 'expected that op has no uses' in RewriterBase::eraseOp for tensor.pad
// KIND: assert
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/layouts, seed 1, batch 134, case 88
// CAUSE: assert | structured.vectorize | needs=nothing ops=tensor.pad frame=transform::VectorizeOp::apply | assertion 'expected that op has no uses' in RewriterBase::eraseOp
// CAUSE: crash | structured.vectorize | needs=nothing ops=tensor.pad | SIGSEGV in OpTrait::impl::verifyIsIsolatedFromAbove
// CAUSE: crash | structured.vectorize | needs=nothing ops=tensor.pad | SIGSEGV
// FORMAT: 2
//
// assertion 'expected that op has no uses' in RewriterBase::eraseOp

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi32>) -> tensor<3x2xi32> {
    %padded = tensor.pad %arg0 low[0, 0] high[1, 0] {
    ^bb0(%arg1: index, %arg2: index):
      %c1_i32 = arith.constant 1 : i32
      tensor.yield %c1_i32 : i32
    } : tensor<2x2xi32> to tensor<3x2xi32>
    return %padded : tensor<3x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %1 vector_sizes [3, 7] : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.vectorize: SIGSEGV for tensor.pad
//| // KIND: crash
//| // BLAME: structured.vectorize
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
//| // ORIGIN: linalg/layouts, seed 4, batch 29, case 59
//| // CAUSE: crash | structured.vectorize | needs=nothing untested=unit-dim ops=tensor.pad | SIGSEGV
//| // CAUSE: assert | structured.vectorize | needs=nothing untested=unit-dim ops=tensor.pad frame=transform::VectorizeOp::apply | assertion 'expected that op has no uses' in RewriterBase::eraseOp
//| // CAUSE: crash | structured.vectorize | needs=nothing untested=unit-dim ops=tensor.pad | SIGSEGV in OpTrait::impl::verifyIsIsolatedFromAbove
//| // FORMAT: 2
//| //
//| // SIGSEGV
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x2x1xi32>) -> tensor<2x2x2xi32> {
//|     %padded = tensor.pad %arg0 low[0, 0, 0] high[0, 0, 1] {
//|     ^bb0(%arg1: index, %arg2: index, %arg3: index):
//|       %c0_i32 = arith.constant 0 : i32
//|       tensor.yield %c0_i32 : i32
//|     } : tensor<2x2x1xi32> to tensor<2x2x2xi32>
//|     return %padded : tensor<2x2x2xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     transform.structured.vectorize %1 vector_sizes [2, 2, 3] : !transform.any_op
//|     transform.yield
//|   }
//| }
