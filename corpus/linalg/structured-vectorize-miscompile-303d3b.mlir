// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.vectorize: wrong result for arith.addi, linalg.generic
// KIND: miscompile
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vectorizing, seed 1, batch 33, case 66
// OUTPUT: 22.1.8 with assertions=03d6eb62, 22.1.8=03d6eb62
// CAUSE: miscompile | structured.vectorize | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 2
// input %arg1: tensor<2xi32> = [3, 1]
// input %arg2: tensor<i32> = 3
// expected result 0 = 7
// actual   result 0 = 5

"builtin.module"() ({
  "func.func"() <{function_type = (i32, tensor<2xi32>, tensor<i32>) -> tensor<i32>, sym_name = "f"}> ({
  ^bb0(%arg1: i32, %arg2: tensor<2xi32>, %arg3: tensor<i32>):
    %2 = "linalg.generic"(%arg2, %arg3) <{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [#linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg4: i32, %arg5: i32):
      %3 = "arith.addi"(%arg5, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%3) : (i32) -> ()
    }) : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
    "func.return"(%2) : (tensor<i32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["func.return"]}> : (!transform.any_op) -> !transform.any_op
    %1 = "transform.get_producer_of_operand"(%0) <{operand_number = 0 : i64}> : (!transform.any_op) -> !transform.any_op
    "transform.structured.vectorize"(%1) <{scalable_sizes = array<i1: false>, static_vector_sizes = array<i64: 6>, vectorize_nd_extract}> : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
