// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.rewrite_in_destination_passing_style: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tensor.pad (dynamic-size)
// KIND: assert
// BLAME: structured.rewrite_in_destination_passing_style
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/decomposing, seed 1, batch 166, case 109
// CAUSE: assert | structured.rewrite_in_destination_passing_style | needs=dynamic-size ops=tensor.pad frame=linalg::rewriteInDestinationPassingStyle | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | structured.rewrite_in_destination_passing_style | needs=dynamic-size ops=tensor.pad | SIGSEGV in OpTrait::impl::verifyIsIsolatedFromAbove
// CAUSE: crash | structured.rewrite_in_destination_passing_style | needs=dynamic-size ops=tensor.pad | SIGSEGV
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: index, %arg2: index, %arg3: f32) -> tensor<?x?xf32> {
    %c2 = arith.constant 2 : index
    %padded = tensor.pad %arg0 nofold low[%arg1, 0] high[%arg2, %c2] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg3 : f32
    } : tensor<2x2xf32> to tensor<?x?xf32>
    return %padded : tensor<?x?xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.pad">
    %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.op<"tensor.pad">) -> !transform.any_op
    transform.yield 
  }
}
