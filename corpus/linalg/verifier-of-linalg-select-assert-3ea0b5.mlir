// RUN: mlir-opt %s
//
// TITLE: verifier of linalg.select: assertion 'expected a ranked tensor or memref in LinalgInterface::getRank' in linalg::detail::LinalgOpTrait::getRank for arith.select
// KIND: assert
// BLAME: verifier of linalg.select
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/linalg, seed 43, batch 185, case 455
// CAUSE: assert | verifier of linalg.select | needs=nothing untested=boolean ops=linalg.structured frame=linalg::detail::LinalgOpTrait::getRank | assertion 'expected a ranked tensor or memref in LinalgInterface::getRank' in linalg::detail::LinalgOpTrait::getRank
// FORMAT: 2
//
// assertion 'expected a ranked tensor or memref in LinalgInterface::getRank' in linalg::detail::LinalgOpTrait::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<*xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>, sym_name = "f"}> ({
  ^bb0(%n1: tensor<*xi1>, %1: tensor<4xf32>, %3: tensor<4xf32>):
    %n0 = "linalg.select"(%n1, %1, %1, %3) <{operandSegmentSizes = array<i32: 3, 1>}> ({
    ^bb0(%b4_0: i1, %b4_1: f32, %b4_2: f32, %b4_3: f32):
      %5 = "arith.select"(%b4_0, %b4_1, %b4_2) : (i1, f32, f32) -> f32
      "linalg.yield"(%5) : (f32) -> ()
    }) : (tensor<*xi1>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    "func.return"(%n0) : (tensor<4xf32>) -> ()
  }) : () -> ()
}) : () -> ()
