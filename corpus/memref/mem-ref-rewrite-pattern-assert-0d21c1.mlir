// RUN: mlir-opt %s --flatten-memref
//
// TITLE: MemRefRewritePattern: assertion 'only integers and floats have a bitwidth' in Type::getIntOrFloatBitWidth for memref.load
// KIND: assert
// BLAME: flatten-memref: MemRefRewritePattern
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 1, batch 35, case 790
// CAUSE: assert | MemRefRewritePattern | needs=nothing ops=memref.access frame=libMLIR.so+d3b | assertion 'only integers and floats have a bitwidth' in Type::getIntOrFloatBitWidth
// CAUSE: crash | MemRefRewritePattern | needs=nothing ops=memref.access frame=libMLIR.so.22.1+bda | SIGSEGV in FloatType::getWidth
// FORMAT: 2
//
// assertion 'only integers and floats have a bitwidth' in Type::getIntOrFloatBitWidth

func.func @f(%arg0: memref<2x1xindex>) -> index {
  %c0 = arith.constant 0 : index
  %0 = memref.load %arg0[%c0, %c0] : memref<2x1xindex>
  return %0 : index
}
