// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: loop.pipeline: wrong result for arith.addi, arith.select, scf.for
// KIND: miscompile
// BLAME: loop.pipeline
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/loop-scripts, seed 1, batch 204, case 413
// OUTPUT: 22.1.8 with assertions=9d3de1ae, 22.1.8=9d3de1ae
// CAUSE: miscompile | loop.pipeline | needs=nothing untested=boolean ops=scf.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = 14
// actual   result 0 = 11
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = () -> i32, sym_name = "f"}> ({
    %4 = "arith.constant"() <{value = 4 : i32}> : () -> i32
    %5 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %6 = "arith.constant"() <{value = 5 : i32}> : () -> i32
    %7:2 = "scf.for"(%5, %6, %5, %5, %5) ({
    ^bb0(%arg1: i32, %arg2: i32, %arg3: i32):
      %8 = "arith.constant"() <{value = true}> : () -> i1
      %9 = "arith.select"(%8, %arg3, %arg1) : (i1, i32, i32) -> i32
      %10 = "arith.addi"(%arg2, %9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "scf.yield"(%10, %4) : (i32, i32) -> ()
    }) : (i32, i32, i32, i32, i32) -> (i32, i32)
    "func.return"(%7#0) : (i32) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["func.return"]}> : (!transform.any_op) -> !transform.any_op
    %1 = "transform.get_producer_of_operand"(%0) <{operand_number = 0 : i64}> : (!transform.any_op) -> !transform.any_op
    %2 = "transform.cast"(%1) : (!transform.any_op) -> !transform.op<"scf.for">
    %3 = "transform.loop.pipeline"(%2) <{iteration_interval = 2 : i64, read_latency = 10 : i64}> : (!transform.op<"scf.for">) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
