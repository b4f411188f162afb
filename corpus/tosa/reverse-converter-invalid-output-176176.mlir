// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ReverseConverter: invalid output for tosa.reverse
// KIND: invalid-output
// BLAME: tosa-to-linalg: ReverseConverter
// AFFECTS: 22.1.8, 22.1.8 with assertions, 24.0.0git
// ORIGIN: linalg/tosa, seed 2, batch 4, case 260
// CAUSE: invalid-output | ReverseConverter | needs=nothing ops=tosa.reverse | 'linalg.generic' op result #N must be variadic of ranked tensor of any type values, but got 'T'
// CAUSE: assert | ReverseConverter | needs=nothing ops=tosa.reverse | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// CAUSE: invalid-output | ReverseConverter | needs=nothing ops=tosa.reverse | 'linalg.generic' op result #N must be variadic of ranked tensor of any non-token type values, but got 'T'
// FORMAT: 2
//
// 'linalg.generic' op result #0 must be variadic of ranked tensor of any type values, but got 'tensor<*xi8>'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2x2xi8>) -> tensor<*xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2x2x2xi8>):
    %0 = "tosa.reverse"(%arg0) <{axis = 2 : i32}> : (tensor<2x2x2xi8>) -> tensor<*xi8>
    "func.return"(%0) : (tensor<*xi8>) -> ()
  }) : () -> ()
}) : () -> ()
