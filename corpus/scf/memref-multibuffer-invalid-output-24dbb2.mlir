// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: memref.multibuffer: invalid output for memref.alloc, memref.copy, memref.store, scf.for
// KIND: invalid-output
// BLAME: memref.multibuffer
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/multi-buffering, seed 31, batch 71, case 101
// CAUSE: invalid-output | memref.multibuffer | needs=nothing ops=memref.access,memref.alloc,memref.copy,scf.for | 'memref.store' op failed to verify that type of 'value' matches element type of 'memref'
// FORMAT: 2
//
// 'memref.store' op failed to verify that type of 'value' matches element type of 'memref'

"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xi32>, memref<memref<2xi32>>) -> (), sym_name = "f"}> ({
  ^bb0(%arg1: memref<2xi32>, %arg2: memref<memref<2xi32>>):
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xi32>
    "scf.for"(%5, %4, %3) ({
    ^bb0(%arg3: index):
      "memref.copy"(%arg1, %6) : (memref<2xi32>, memref<2xi32>) -> ()
      "memref.store"(%6, %arg2) : (memref<2xi32>, memref<memref<2xi32>>) -> ()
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
