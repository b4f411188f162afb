// RUN: mlir-opt %s
//
// TITLE: verifier of vector.transfer_write: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// KIND: assert
// BLAME: verifier of vector.transfer_write
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/lowering, seed 1, batch 25, case 49
// CAUSE: assert | verifier of vector.transfer_write | needs=nothing ops=vector.transfer_write | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xf32>, memref<*xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%a1: vector<1xf32>, %n1: memref<*xf32>):
    %c0 = "arith.constant"() <{value = 0 : index}> : () -> index
    "vector.transfer_write"(%a1, %n1, %c0) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xf32>, memref<*xf32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
