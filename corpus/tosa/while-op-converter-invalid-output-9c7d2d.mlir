// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-scf))'
//
// TITLE: WhileOpConverter: invalid output for tosa.while_loop (dynamic-size)
// KIND: invalid-output
// BLAME: tosa-to-scf: WhileOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 41, batch 96, case 149
// CAUSE: invalid-output | WhileOpConverter | needs=dynamic-size untested=boolean,rank-0 ops=tosa.while_loop | 'scf.while' op along control flow edge from parent to Region #N: successor operand type #N 'T' should match successor input type #N 'T'
// FORMAT: 2
//
// 'scf.while' op along control flow edge from parent to Region #0: successor operand type #1 'tensor<?x2xf32>' should match successor input type #1 'tensor<1x2xf32>'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x2xf32>, tensor<?x2xf32>, tensor<i32>, tensor<1x2xf32>, tensor<i1>, tensor<i32>) -> tensor<?x2xf32>, sym_name = "f"}> ({
  ^bb0(%n4: tensor<?x2xf32>, %n5: tensor<?x2xf32>, %41: tensor<i32>, %39: tensor<1x2xf32>, %36: tensor<i1>, %32: tensor<i32>):
    %n3:3 = "tosa.while_loop"(%32, %n4, %n5) ({
    ^bb0(%b34_0: tensor<i32>, %b34_1: tensor<1x2xf32>, %b34_2: tensor<1x2xf32>):
      "tosa.yield"(%36) : (tensor<i1>) -> ()
    }, {
    ^bb0(%b38_0: tensor<i32>, %b38_1: tensor<1x2xf32>, %b38_2: tensor<1x2xf32>):
      "tosa.yield"(%41, %b38_1, %39) : (tensor<i32>, tensor<1x2xf32>, tensor<1x2xf32>) -> ()
    }) : (tensor<i32>, tensor<?x2xf32>, tensor<?x2xf32>) -> (tensor<i32>, tensor<?x2xf32>, tensor<?x2xf32>)
    "func.return"(%n3#1) : (tensor<?x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
