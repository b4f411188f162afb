// RUN: mlir-opt %s
//
// TITLE: verifier of linalg.generic: assertion 'expected a ranked tensor or memref in LinalgInterface::getRank' in linalg::detail::LinalgOpTrait::getShape
// KIND: assert
// BLAME: verifier of linalg.generic
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/linalg, seed 41, batch 84, case 127
// CAUSE: assert | verifier of linalg.generic | needs=nothing ops=linalg.structured frame=linalg::detail::LinalgOpTrait::getShape | assertion 'expected a ranked tensor or memref in LinalgInterface::getRank' in linalg::detail::LinalgOpTrait::getShape
// FORMAT: 2
//
// assertion 'expected a ranked tensor or memref in LinalgInterface::getRank' in linalg::detail::LinalgOpTrait::getShape

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<3xi32>, tensor<*xi32>, i32) -> tensor<3xi32>, sym_name = "f"}> ({
  ^bb0(%a1: tensor<3xi32>, %n1: tensor<*xi32>, %1: i32):
    %n0 = "linalg.generic"(%n1, %a1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1 * -1 + 2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%b2_0: i32, %b2_1: i32):
      "linalg.yield"(%1) : (i32) -> ()
    }) : (tensor<*xi32>, tensor<3xi32>) -> tensor<3xi32>
    "func.return"(%n0) : (tensor<3xi32>) -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
