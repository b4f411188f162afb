// RUN: mlir-opt %s
//
// TITLE: verifier of tensor.collapse_shape: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tensor.cast
// KIND: assert
// BLAME: verifier of tensor.collapse_shape
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/linalg, seed 42, batch 236, case 368
// CAUSE: assert | verifier of tensor.collapse_shape | needs=nothing untested=odd-integer ops=tensor.cast,tensor.collapse_shape | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xi4>) -> tensor<4xi4>, sym_name = "f"}> ({
  ^bb0(%a1: tensor<2x2xi4>):
    %n1 = "tensor.cast"(%a1) : (tensor<2x2xi4>) -> tensor<*xi4>
    %n0 = "tensor.collapse_shape"(%n1) <{reassociation = [[0, 1]]}> : (tensor<*xi4>) -> tensor<4xi4>
    "func.return"(%n0) : (tensor<4xi4>) -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
