// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: loop.unroll: wrong result for scf.for
// KIND: miscompile
// BLAME: loop.unroll
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#189001
// ORIGIN: linalg/loop-scripts, seed 3, batch 84, case 200
// OUTPUT: 22.1.8 with assertions=c68034e9, 22.1.8=c68034e9
// CAUSE: miscompile | loop.unroll | needs=nothing ops=scf.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i32 = -4
// input %arg1: i32 = -1
// expected result 0 = 2
// actual   result 0 = 1
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> i32, sym_name = "f"}> ({
  ^bb0(%arg1: i32, %arg2: i32):
    %2 = "arith.constant"() <{value = 2 : i32}> : () -> i32
    %3 = "scf.for"(%arg2, %arg1, %2, %2) ({
    ^bb0(%arg3: i32, %arg4: i32):
      %4 = "arith.constant"() <{value = 1 : i32}> : () -> i32
      "scf.yield"(%4) : (i32) -> ()
    }) : (i32, i32, i32, i32) -> i32
    "func.return"(%3) : (i32) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["func.return"]}> : (!transform.any_op) -> !transform.any_op
    %1 = "transform.get_producer_of_operand"(%0) <{operand_number = 0 : i64}> : (!transform.any_op) -> !transform.any_op
    "transform.loop.unroll"(%1) <{factor = 4 : i64}> : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: loop.unroll: wrong result for arith.addi, scf.for
//| // KIND: miscompile
//| // BLAME: loop.unroll
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // UPSTREAM: llvm/llvm-project#189001
//| // ORIGIN: linalg/loop-scripts, seed 1, batch 227, case 613
//| // OUTPUT: 22.1.8 with assertions=2c661d00, 22.1.8=2c661d00
//| // CAUSE: miscompile | loop.unroll | needs=nothing ops=scf.for | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // expected result 0 = -8
//| // actual   result 0 = 3
//| // native execution: confirms the wrong value
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = () -> i4, sym_name = "f"}> ({
//|     %2 = "arith.constant"() <{value = 4 : i4}> : () -> i4
//|     %3 = "arith.constant"() <{value = -4 : i4}> : () -> i4
//|     %4 = "arith.constant"() <{value = 3 : i4}> : () -> i4
//|     %5 = "scf.for"(%2, %3, %4, %4) <{unsignedCmp}> ({
//|     ^bb0(%arg1: i4, %arg2: i4):
//|       %6 = "arith.addi"(%arg2, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i4, i4) -> i4
//|       "scf.yield"(%6) : (i4) -> ()
//|     }) : (i4, i4, i4, i4) -> i4
//|     "func.return"(%5) : (i4) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["func.return"]}> : (!transform.any_op) -> !transform.any_op
//|     %1 = "transform.get_producer_of_operand"(%0) <{operand_number = 0 : i64}> : (!transform.any_op) -> !transform.any_op
//|     "transform.loop.unroll"(%1) <{factor = 4 : i64}> : (!transform.any_op) -> ()
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
