// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposePadOpPattern: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tensor.pad, ub.poison (dynamic-size, poison)
// KIND: assert
// BLAME: apply_patterns.linalg.decompose_pad: DecomposePadOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tensor-patterns, seed 11, batch 1, case 32
// CAUSE: assert | DecomposePadOpPattern | needs=dynamic-size,poison ops=tensor.pad frame=linalg::DecomposePadOpPattern::matchAndRewrite | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | DecomposePadOpPattern | needs=dynamic-size,poison ops=tensor.pad frame=linalg::DecomposePadOpPattern::matchAndRewrite | SIGSEGV in IntegerAttr::getInt
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi32>, %arg1: i32, %arg2: index) -> tensor<?x?xi32> {
    %0 = ub.poison : index
    %padded = tensor.pad %arg0 low[0, 1] high[%arg2, %0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg1 : i32
    } : tensor<2x2xi32> to tensor<?x?xi32>
    return %padded : tensor<?x?xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pad
    } : !transform.any_op
    transform.yield 
  }
}
