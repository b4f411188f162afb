// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposePadOpPattern: SIGSEGV for tensor.pad, ub.poison (poison, unit-dim)
// KIND: crash
// BLAME: apply_patterns.linalg.decompose_pad: DecomposePadOpPattern
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tensor-patterns, seed 301, batch 119, case 926
// CAUSE: crash | DecomposePadOpPattern | needs=poison,unit-dim ops=tensor.pad | SIGSEGV
// CAUSE: assert | DecomposePadOpPattern | needs=poison,unit-dim ops=tensor.pad frame=dispatchIndexOpFoldResults | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | DecomposePadOpPattern | needs=poison,unit-dim ops=tensor.pad frame=dispatchIndexOpFoldResult | SIGSEGV in IntegerAttr::getValue
// FORMAT: 2
//
// SIGSEGV

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: index, %arg1: f32, %arg2: tensor<2x1x2xf32>, %arg3: index, %arg4: index, %arg5: index) -> tensor<2x2x2xf32> {
    %0 = ub.poison : index
    %padded = tensor.pad %arg2 low[0, %arg5, %0] high[%arg0, %arg3, %arg4] {
    ^bb0(%arg6: index, %arg7: index, %arg8: index):
      tensor.yield %arg1 : f32
    } : tensor<2x1x2xf32> to tensor<2x2x2xf32>
    return %padded : tensor<2x2x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pad
    } : !transform.any_op
    transform.yield 
  }
}
