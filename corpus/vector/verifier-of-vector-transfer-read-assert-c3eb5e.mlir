// RUN: mlir-opt %s
//
// TITLE: verifier of vector.transfer_read: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// KIND: assert
// BLAME: verifier of vector.transfer_read
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/lowering, seed 1, batch 77, case 130
// CAUSE: assert | verifier of vector.transfer_read | needs=nothing ops=vector.transfer_read | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (i32, memref<*xi16>) -> vector<2xi32>, sym_name = "f"}> ({
  ^bb0(%a1: i32, %n1: memref<*xi16>):
    %c0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %n0 = "vector.transfer_read"(%n1, %c0, %a1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (memref<*xi16>, index, i32) -> vector<2xi32>
    "func.return"(%n0) : (vector<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()
