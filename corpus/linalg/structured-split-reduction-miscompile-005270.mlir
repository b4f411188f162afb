// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.split_reduction: new poison for arith.addi, linalg.generic (extreme-value, flags, negative-value)
// KIND: miscompile
// BLAME: structured.split_reduction
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/reductions, seed 2, batch 123, case 412
// OUTPUT: 22.1.8 with assertions=c9ddc0be, 22.1.8=c9ddc0be
// CAUSE: miscompile | structured.split_reduction | needs=extreme-value,flags,negative-value ops=arith.addi,linalg.reduction,linalg.structured | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: tensor<6x6xi32> = [[70438680, 19708881, 596428527, -39644550, 1872077022, -1933088951], [1994888491, 672072, 1572928608, -1531581225, 2124479187, -4], [-1121700228, 2136850315, 953318272, -1241840445, 712415233, 1408032315], [-1776264, 659774481, -33655261, 1374536327, -475325, 381556238], [476, -206964444, 0, 2061496357, 23428236, -204236051], [269476242, -1664871073, -1009610303, -1926844711, -37607910, -534801740]]
// input %arg1: tensor<6xi32> = [-3759, -164754, -744757957, 2004079768, -1119608226, -2029140544]
// expected result 0 = [1211323638, poison, poison, poison, poison, poison]
// actual   result 0 = [poison, poison, 1334651886, poison, poison, poison]
// first difference at [0]: expected 1211323638, actual poison

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<6x6xi32>, tensor<6xi32>) -> tensor<6xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<6x6xi32>, %arg2: tensor<6xi32>):
    %3 = "linalg.generic"(%arg1, %arg2) <{indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      %4 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32
      "linalg.yield"(%4) : (i32) -> ()
    }) : (tensor<6x6xi32>, tensor<6xi32>) -> tensor<6xi32>
    "func.return"(%3) : (tensor<6xi32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["func.return"]}> : (!transform.any_op) -> !transform.any_op
    %1 = "transform.get_producer_of_operand"(%0) <{operand_number = 0 : i64}> : (!transform.any_op) -> !transform.any_op
    %2:4 = "transform.structured.split_reduction"(%1) <{inner_parallel, insert_split_dimension = 0 : i64, split_factor = 2 : i64}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
