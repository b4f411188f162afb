// RUN: mlir-opt %s --mlir-print-op-generic > %t && mlir-opt %s | mlir-opt --mlir-print-op-generic | diff %t -
//
// TITLE: printer of arith.maxnumf: invalid output for tensor.cast (encoding)
// KIND: invalid-output
// BLAME: printer of arith.maxnumf
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/arith, seed 73, batch 67, case 42
// CAUSE: invalid-output | printer of arith.maxnumf | needs=encoding ops=tensor.cast | use of value '%cast' expects different type than prior uses: 'T' vs 'T'
// FORMAT: 2
//
// after the output is printed and parsed back: use of value '%cast' expects different type than prior uses: 'tensor<f32>' vs 'tensor<f32, "layout">'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>, tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%2: tensor<f32>, %1: tensor<f32>):
    %n1 = "tensor.cast"(%2) : (tensor<f32>) -> tensor<f32, "layout">
    %n0 = "arith.maxnumf"(%1, %n1) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32, "layout">) -> tensor<f32>
    "func.return"(%n0) : (tensor<f32>) -> ()
  }) : () -> ()
}) : () -> ()
