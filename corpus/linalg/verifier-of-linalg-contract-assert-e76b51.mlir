// RUN: mlir-opt %s
//
// TITLE: verifier of linalg.contract: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for arith.addi, arith.muli
// KIND: assert
// BLAME: verifier of linalg.contract
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/linalg, seed 41, batch 146, case 393
// CAUSE: assert | verifier of linalg.contract | needs=nothing ops=linalg.reduction,linalg.structured | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<*xi16>, tensor<*xi16>, tensor<*xi16>) -> tensor<*xi16>, sym_name = "f"}> ({
  ^bb0(%n1: tensor<*xi16>, %n2: tensor<*xi16>, %n3: tensor<*xi16>):
    %n0 = "linalg.contract"(%n1, %n2, %n3) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%b14_0: i16, %b14_1: i16, %b14_2: i16):
      %15 = "arith.muli"(%b14_0, %b14_1) <{overflowFlags = #arith.overflow<none>}> : (i16, i16) -> i16
      %16 = "arith.addi"(%b14_2, %15) : (i16, i16) -> i16
      "linalg.yield"(%16) : (i16) -> ()
    }) : (tensor<*xi16>, tensor<*xi16>, tensor<*xi16>) -> tensor<*xi16>
    "func.return"(%n0) : (tensor<*xi16>) -> ()
  }) : () -> ()
}) : () -> ()
