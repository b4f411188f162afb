// RUN: mlir-opt %s --fold-memref-alias-ops
//
// TITLE: AccessOpOfSubViewOpFolder: out of memory for memref.load, memref.subview (alias)
// KIND: crash
// BLAME: fold-memref-alias-ops: AccessOpOfSubViewOpFolder
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 301, batch 164, case 158
// CAUSE: crash | AccessOpOfSubViewOpFolder | needs=alias untested=dynamic-size,stride ops=memref.access,memref.subview | out of memory
// CAUSE: assert | LoadOpOfSubViewOpFolder | needs=alias,dynamic-size,stride ops=memref.access,memref.subview frame=memref::SubViewOp::getDroppedDims | assertion 'unable to find unused dims of subview' in memref::SubViewOp::getDroppedDims
// CAUSE: assert | LoadOpOfSubViewOpFolder | needs=stride untested=alias ops=memref.access,memref.subview frame=memref::SubViewOp::getDroppedDims | assertion 'unable to find unused dims of subview' in memref::SubViewOp::getDroppedDims
// CAUSE: crash | LoadOpOfSubViewOpFolder | needs=alias,dynamic-size,stride ops=memref.access,memref.subview frame=libLLVM.so.22.1+bf6 | out of memory in memref::SubViewOp::getDroppedDims
// CAUSE: crash | LoadOpOfSubViewOpFolder | needs=stride untested=alias ops=memref.access,memref.subview frame=libLLVM.so.22.1+bf6 | out of memory in memref::SubViewOp::getDroppedDims
// FORMAT: 2
//
// out of memory

"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2x2xi8>) -> i8, sym_name = "f"}> ({
  ^bb0(%4: memref<2x2x2xi8>):
    %6 = "arith.constant"() <{value = 0 : index}> : () -> index
    %c2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "memref.subview"(%4, %c2) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, -9223372036854775808, 1>, static_strides = array<i64: 1, 1, 2>}> : (memref<2x2x2xi8>, index) -> memref<?x1xi8, strided<[2, 2]>>
    %7 = "memref.load"(%5, %6, %6) : (memref<?x1xi8, strided<[2, 2]>>, index, index) -> i8
    "func.return"(%7) : (i8) -> ()
  }) : () -> ()
}) : () -> ()
