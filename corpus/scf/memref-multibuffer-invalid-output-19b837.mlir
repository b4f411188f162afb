// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: memref.multibuffer: invalid output for memref.alloc, memref.copy, scf.for (zero-dim)
// KIND: invalid-output
// BLAME: memref.multibuffer
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 31, batch 201, case 470
// CAUSE: invalid-output | memref.multibuffer | needs=zero-dim ops=memref.alloc,memref.copy,scf.for | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 1 is out-of-bounds: 0 >= 0

"builtin.module"() ({
  "func.func"() <{function_type = (memref<0xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg1: memref<0xi32>):
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<0xi32>
    "scf.for"(%5, %4, %3) ({
    ^bb0(%arg2: index):
      "memref.copy"(%arg1, %6) : (memref<0xi32>, memref<0xi32>) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["memref.alloc"]}> : (!transform.any_op) -> !transform.any_op
    %1 = "transform.cast"(%0) : (!transform.any_op) -> !transform.op<"memref.alloc">
    %2 = "transform.memref.multibuffer"(%1) <{factor = 2 : i64}> : (!transform.op<"memref.alloc">) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
