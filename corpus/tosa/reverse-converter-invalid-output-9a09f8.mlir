// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReverseConverter: invalid output for tosa.reverse (encoding)
// KIND: invalid-output
// BLAME: tosa-to-linalg: ReverseConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 85, case 104
// CAUSE: invalid-output | ReverseConverter | needs=encoding ops=tosa.reverse | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #0 ('tensor<1x2x2xf32>') to match type of corresponding result ('tensor<1x2x2xf32, "layout">')

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x2xf32>) -> tensor<1x2x2xf32, "layout">, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x2xf32>):
    %0 = "tosa.reverse"(%arg0) <{axis = 2 : i32}> : (tensor<1x2x2xf32>) -> tensor<1x2x2xf32, "layout">
    "func.return"(%0) : (tensor<1x2x2xf32, "layout">) -> ()
  }) : () -> ()
}) : () -> ()
