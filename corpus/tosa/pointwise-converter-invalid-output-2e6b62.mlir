// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: PointwiseConverter: invalid output for tosa.arithmetic_right_shift (signedness)
// KIND: invalid-output
// BLAME: tosa-to-linalg: PointwiseConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 31, batch 94, case 161
// CAUSE: invalid-output | PointwiseConverter | needs=signedness ops=tosa.arithmetic_right_shift | 'arith.constant' op integer return type must be signless
// FORMAT: 2
//
// 'arith.constant' op integer return type must be signless

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<ui16>, tensor<ui16>) -> tensor<ui16>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<ui16>, %arg1: tensor<ui16>):
    %0 = "tosa.arithmetic_right_shift"(%arg1, %arg0) <{round = true}> : (tensor<ui16>, tensor<ui16>) -> tensor<ui16>
    "func.return"(%0) : (tensor<ui16>) -> ()
  }) : () -> ()
}) : () -> ()
