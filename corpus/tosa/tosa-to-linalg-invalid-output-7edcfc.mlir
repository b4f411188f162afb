// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReverseConverter: invalid output for tosa.reverse (dynamic-size)
// KIND: invalid-output
// BLAME: tosa-to-linalg: ReverseConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 296, case 1064
// CAUSE: invalid-output | ReverseConverter | needs=dynamic-size ops=tosa.reverse | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
// FORMAT: 2
//
// 'linalg.generic' op expected type of operand #0 ('tensor<2xf32>') to match type of corresponding result ('tensor<?xf32>')

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>) -> tensor<?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xf32>):
    %0 = "tosa.reverse"(%arg0) <{axis = 0 : i32}> : (tensor<2xf32>) -> tensor<?xf32>
    "func.return"(%0) : (tensor<?xf32>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//| //
//| // TITLE: ReverseConverter: invalid output for tosa.reverse
//| // KIND: invalid-output
//| // BLAME: tosa-to-linalg: ReverseConverter
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/tosa, seed 82, batch 81, case 327
//| // CAUSE: invalid-output | ReverseConverter | needs=nothing ops=tosa.reverse | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
//| // CAUSE: invalid-output | ReverseConverter | needs=dynamic-size ops=tosa.reverse | 'linalg.generic' op expected type of operand #N ('T') to match type of corresponding result ('T')
//| // FORMAT: 2
//| //
//| // 'linalg.generic' op expected type of operand #0 ('tensor<2xf32>') to match type of corresponding result ('tensor<?xf32>')
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2xf32>) -> tensor<?xf32>, sym_name = "f"}> ({
//|   ^bb0(%arg0: tensor<2xf32>):
//|     %0 = "tosa.reverse"(%arg0) <{axis = 0 : i32}> : (tensor<2xf32>) -> tensor<?xf32>
//|     "func.return"(%0) : (tensor<?xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
