// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.reverse: assertion 'incorrect fold result type' in checkFoldResultTypes (unit-dim)
// KIND: assert
// BLAME: canonicalize: fold of tosa.reverse
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 21, batch 70, case 738
// CAUSE: assert | fold of tosa.reverse | needs=unit-dim ops=tosa.reverse | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: invalid-output | fold of tosa.reverse | needs=unit-dim ops=tosa.reverse | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xf32>) -> tensor<?x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1xf32>):
    %0 = "tosa.reverse"(%arg0) <{axis = 1 : i32}> : (tensor<1x1xf32>) -> tensor<?x?xf32>
    "func.return"(%0) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of tosa.reverse: invalid output
//| // KIND: invalid-output
//| // BLAME: canonicalize: fold of tosa.reverse
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/tosa, seed 46, batch 57, case 1146
//| // CAUSE: invalid-output | fold of tosa.reverse | needs=nothing ops=tosa.reverse | 'tosa.const' op failed to verify that all of {values, output} have same shape
//| // FORMAT: 2
//| //
//| // 'tosa.const' op failed to verify that all of {values, output} have same shape
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = () -> tensor<?x?x3xf32>, sym_name = "f"}> ({
//|     %0 = "tosa.const"() <{values = dense<6.552000e+04> : tensor<3x3x3xf32>}> : () -> tensor<3x3x3xf32>
//|     %1 = "tosa.reverse"(%0) <{axis = 1 : i32}> : (tensor<3x3x3xf32>) -> tensor<?x?x3xf32>
//|     "func.return"(%1) : (tensor<?x?x3xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
