// RUN: mlir-opt %s
//
// TITLE: verifier of bufferization.alloc_tensor: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// KIND: assert
// BLAME: verifier of bufferization.alloc_tensor
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/memory, seed 41, batch 242, case 470
// CAUSE: assert | verifier of bufferization.alloc_tensor | needs=nothing ops=bufferization.alloc_tensor | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<*xf32>) -> tensor<*xf32>, sym_name = "f"}> ({
  ^bb0(%n1: tensor<*xf32>):
    %n0 = "bufferization.alloc_tensor"(%n1) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<*xf32>) -> tensor<*xf32>
    "func.return"(%n0) : (tensor<*xf32>) -> ()
  }) : () -> ()
}) : () -> ()
