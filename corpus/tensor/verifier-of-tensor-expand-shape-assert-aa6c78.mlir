// RUN: mlir-opt %s
//
// TITLE: verifier of tensor.expand_shape: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// KIND: assert
// BLAME: verifier of tensor.expand_shape
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/linalg, seed 1, batch 13, case 49
// CAUSE: assert | verifier of tensor.expand_shape | needs=nothing ops=tensor.expand_shape | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xi32>, index, index) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%n0: tensor<?xi32>, %8: index, %10: index):
    %n2 = "tensor.expand_shape"(%n0, %8, %10) <{reassociation = [[0, 1], [2]], static_output_shape = array<i64: 1, -9223372036854775808, -9223372036854775808>}> : (tensor<?xi32>, index, index) -> tensor<*xi32>
    "func.return"(%n2) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
