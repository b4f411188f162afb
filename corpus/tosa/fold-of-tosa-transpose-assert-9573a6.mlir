// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.transpose: assertion 'incorrect fold result type' in checkFoldResultTypes (dynamic-size)
// KIND: assert
// BLAME: canonicalize: fold of tosa.transpose
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#188020
// ORIGIN: linalg/tosa, seed 1, batch 98, case 454
// CAUSE: assert | fold of tosa.transpose | needs=dynamic-size ops=tosa.transpose | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: invalid-output | fold of tosa.transpose | needs=dynamic-size ops=tosa.transpose | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xi32>) -> tensor<?x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1xi32>):
    %0 = "tosa.transpose"(%arg0) <{perms = array<i32: 0, 1>}> : (tensor<1x1xi32>) -> tensor<?x?xi32>
    "func.return"(%0) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of tosa.transpose: assertion 'incorrect fold result type' in checkFoldResultTypes
//| // KIND: assert
//| // BLAME: canonicalize: fold of tosa.transpose
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/tosa, seed 21, batch 8, case 200
//| // CAUSE: assert | fold of tosa.transpose | needs=nothing ops=tosa.transpose | assertion 'incorrect fold result type' in checkFoldResultTypes
//| // CAUSE: invalid-output | fold of tosa.transpose | needs=nothing ops=tosa.transpose | type of return operand N ('T') doesn't match function result type ('T') in function @f
//| // FORMAT: 2
//| //
//| // assertion 'incorrect fold result type' in checkFoldResultTypes
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<5x3xf32>) -> tensor<*xf32>, sym_name = "f"}> ({
//|   ^bb0(%arg0: tensor<5x3xf32>):
//|     %0 = "tosa.transpose"(%arg0) <{perms = array<i32: 0, 1>}> : (tensor<5x3xf32>) -> tensor<*xf32>
//|     "func.return"(%0) : (tensor<*xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
