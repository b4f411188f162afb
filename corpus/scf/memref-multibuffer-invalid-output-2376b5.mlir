// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: memref.multibuffer: invalid output for memref.alloc, memref.copy, memref.expand_shape, memref.store (alias)
// KIND: invalid-output
// BLAME: memref.multibuffer
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/multi-buffering, seed 1, batch 14, case 164
// CAUSE: invalid-output | memref.multibuffer | needs=alias ops=memref.access,memref.alloc,memref.copy,memref.expand_shape,scf.for | 'memref.expand_shape' op expected expanded type to be 'memref<NxiN, strided<N, offset: ?>>' but found 'T'
// FORMAT: 2
//
// 'memref.expand_shape' op expected expanded type to be 'memref<1x2xi32, strided<[2, 1], offset: ?>>' but found 'memref<1x2xi32>'

"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xi32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg1: memref<2xi32>, %arg2: i32):
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xi32>
    "scf.for"(%4, %4, %3) ({
    ^bb0(%arg3: index):
      "memref.copy"(%arg1, %5) : (memref<2xi32>, memref<2xi32>) -> ()
      %6 = "memref.expand_shape"(%5) <{reassociation = [[0, 1]], static_output_shape = array<i64: 1, 2>}> : (memref<2xi32>) -> memref<1x2xi32>
      "memref.store"(%arg2, %6, %4, %arg3) : (i32, memref<1x2xi32>, index, index) -> ()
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

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: memref.multibuffer: invalid output for memref.alloc, memref.copy, memref.load, memref.memory_space_cast (alias)
//| // KIND: invalid-output
//| // BLAME: memref.multibuffer
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/multi-buffering, seed 301, batch 38, case 61
//| // CAUSE: invalid-output | memref.multibuffer | needs=alias ops=memref.access,memref.alloc,memref.copy,memref.memory_space_cast,scf.for | 'memref.memory_space_cast' op operand type 'memref<NxiN, strided<N, offset: ?>>' and result type 'T' are cast incompatible
//| // FORMAT: 2
//| //
//| // 'memref.memory_space_cast' op operand type 'memref<3xi32, strided<[1], offset: ?>>' and result type 'memref<3xi32, 1>' are cast incompatible
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (memref<3xi32, strided<[2]>>, memref<3xi32>) -> (), sym_name = "f"}> ({
//|   ^bb0(%arg1: memref<3xi32, strided<[2]>>, %arg2: memref<3xi32>):
//|     %3 = "arith.constant"() <{value = 1 : index}> : () -> index
//|     %4 = "arith.constant"() <{value = 3 : index}> : () -> index
//|     %5 = "arith.constant"() <{value = 0 : index}> : () -> index
//|     %6 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<3xi32>
//|     "scf.for"(%5, %4, %3) ({
//|     ^bb0(%arg3: index):
//|       "memref.copy"(%arg1, %6) : (memref<3xi32, strided<[2]>>, memref<3xi32>) -> ()
//|       %7 = "memref.memory_space_cast"(%6) : (memref<3xi32>) -> memref<3xi32, 1>
//|       %8 = "memref.load"(%7, %arg3) : (memref<3xi32, 1>, index) -> i32
//|       "memref.store"(%8, %arg2, %arg3) : (i32, memref<3xi32>, index) -> ()
//|       "scf.yield"() : () -> ()
//|     }) : (index, index, index) -> ()
//|     "func.return"() : () -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["memref.alloc"]}> : (!transform.any_op) -> !transform.any_op
//|     %1 = "transform.cast"(%0) : (!transform.any_op) -> !transform.op<"memref.alloc">
//|     %2 = "transform.memref.multibuffer"(%1) <{factor = 2 : i64}> : (!transform.op<"memref.alloc">) -> !transform.any_op
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
