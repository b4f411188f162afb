// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of vector.bitcast: assertion 'only integers and floats have a bitwidth' in Type::getIntOrFloatBitWidth
// KIND: assert
// BLAME: canonicalize: fold of vector.bitcast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#183572
// ORIGIN: vector/folding, seed 1, batch 153, case 26
// CAUSE: assert | fold of vector.bitcast | needs=nothing untested=odd-integer,unit-dim ops=vector.bitcast frame=vector::BitCastOp::fold | assertion 'only integers and floats have a bitwidth' in Type::getIntOrFloatBitWidth
// CAUSE: crash | fold of vector.bitcast | needs=nothing untested=odd-integer,unit-dim ops=vector.bitcast frame=vector::BitCastOp::fold | SIGSEGV in FloatType::getWidth
// FORMAT: 2
//
// assertion 'only integers and floats have a bitwidth' in Type::getIntOrFloatBitWidth

func.func @f() -> vector<16xi4> {
  %cst = arith.constant dense<1> : vector<1xindex>
  %0 = vector.bitcast %cst : vector<1xindex> to vector<16xi4>
  return %0 : vector<16xi4>
}
