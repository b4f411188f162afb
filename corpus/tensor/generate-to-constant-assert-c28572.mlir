// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: GenerateToConstant: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tensor.generate, ub.poison
// KIND: assert
// BLAME: apply_patterns.tensor.rewrite_as_constant: GenerateToConstant
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 2, batch 160, case 3
// CAUSE: assert | GenerateToConstant | needs=nothing untested=poison ops=tensor.generate frame=libMLIR.so+9b6 | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | GenerateToConstant | needs=nothing untested=poison ops=tensor.generate | SIGSEGV
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

module attributes {transform.with_named_sequence} {
  func.func @f() -> tensor<2x2xi32> {
    %0 = ub.poison : i32
    %generated = tensor.generate  {
    ^bb0(%arg0: index, %arg1: index):
      tensor.yield %0 : i32
    } : tensor<2x2xi32>
    return %generated : tensor<2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.rewrite_as_constant
    } : !transform.any_op
    transform.yield 
  }
}
