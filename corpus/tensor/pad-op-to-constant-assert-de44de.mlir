// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: PadOpToConstant: assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[] for tensor.pad
// KIND: assert
// BLAME: apply_patterns.tensor.rewrite_as_constant: PadOpToConstant
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 122, case 255
// CAUSE: assert | PadOpToConstant | needs=nothing untested=negative-value,unit-dim ops=tensor.pad | assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]
// CAUSE: crash | PadOpToConstant | needs=nothing untested=negative-value,unit-dim ops=tensor.pad frame=libMLIR.so.22.1+056 | SIGSEGV in transform::ApplyPatternsOp::applyToOne
// CAUSE: crash | PadOpToConstant | needs=nothing untested=negative-value,unit-dim ops=tensor.pad | SIGSEGV
// FORMAT: 2
//
// assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]

module attributes {transform.with_named_sequence} {
  func.func @f() -> tensor<2x3xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x1xf32>
    %c-1 = arith.constant -1 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %padded = tensor.pad %cst low[%c-1, 0] high[0, 2] {
    ^bb0(%arg0: index, %arg1: index):
      tensor.yield %cst_0 : f32
    } : tensor<2x1xf32> to tensor<2x3xf32>
    return %padded : tensor<2x3xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.rewrite_as_constant aggressive
    } : !transform.any_op
    transform.yield 
  }
}
