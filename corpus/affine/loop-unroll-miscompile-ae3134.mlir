// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: loop.unroll: wrong result for affine.for, arith.index_cast
// KIND: miscompile
// BLAME: loop.unroll
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/loop-scripts, seed 1, batch 128, case 145
// OUTPUT: 22.1.8 with assertions=1a2feff8, 22.1.8=1a2feff8
// CAUSE: miscompile | loop.unroll | needs=nothing ops=affine.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = 2
// expected result 0 = 4
// actual   result 0 = 2
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> i32, sym_name = "f"}> ({
  ^bb0(%arg1: i32):
    %2:2 = "affine.for"(%arg1, %arg1) <{lowerBoundMap = affine_map<() -> (2)>, operandSegmentSizes = array<i32: 0, 0, 2>, step = 1 : index, upperBoundMap = affine_map<() -> (6)>}> ({
    ^bb0(%arg2: index, %arg3: i32, %arg4: i32):
      %3 = "arith.index_cast"(%arg2) : (index) -> i32
      "affine.yield"(%3, %arg3) : (i32, i32) -> ()
    }) : (i32, i32) -> (i32, i32)
    "func.return"(%2#1) : (i32) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["func.return"]}> : (!transform.any_op) -> !transform.any_op
    %1 = "transform.get_producer_of_operand"(%0) <{operand_number = 0 : i64}> : (!transform.any_op) -> !transform.any_op
    "transform.loop.unroll"(%1) <{factor = 3 : i64}> : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
