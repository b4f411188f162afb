// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: ArgMaxConverter: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for tosa.argmax
// KIND: assert
// BLAME: tosa-to-linalg: ArgMaxConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 72, batch 215, case 344
// CAUSE: assert | ArgMaxConverter | needs=nothing ops=tosa.argmax | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// CAUSE: invalid-output | ArgMaxConverter | needs=nothing ops=tosa.argmax | 'linalg.T' op expected dim N to be lower than the number of loops N of the enclosing LinalgOp
// CAUSE: invalid-output | ArgMinMaxConverter | needs=nothing ops=tosa.argmax | 'linalg.T' op expected dim N to be lower than the number of loops N of the enclosing LinalgOp
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<*xf32>) -> tensor<i32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<*xf32>):
    %0 = "tosa.argmax"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<*xf32>) -> tensor<i32>
    "func.return"(%0) : (tensor<i32>) -> ()
  }) : () -> ()
}) : () -> ()
