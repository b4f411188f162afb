// RUN: mlir-opt %s --math-expand-ops
//
// TITLE: math-expand-ops pattern for math.ctlz: assertion 'only integers and floats have a bitwidth' in Type::getIntOrFloatBitWidth
// KIND: assert
// BLAME: math-expand-ops pattern for math.ctlz
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#179847
// ORIGIN: arith/math-expansion, seed 1, batch 13, case 253
// CAUSE: assert | math-expand-ops pattern for math.ctlz | needs=nothing ops=math.ctlz frame=libMLIR.so+3a7 | assertion 'only integers and floats have a bitwidth' in Type::getIntOrFloatBitWidth
// CAUSE: crash | math-expand-ops pattern for math.ctlz | needs=nothing ops=math.ctlz frame=libMLIR.so.22.1+54d | SIGSEGV in FloatType::getWidth
// FORMAT: 2
//
// assertion 'only integers and floats have a bitwidth' in Type::getIntOrFloatBitWidth

func.func @f(%arg0: index) -> index {
  %0 = math.ctlz %arg0 : index
  return %0 : index
}
