// RUN: mlir-opt %s --canonicalize
//
// TITLE: SubISubILHSRHSLHS: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw for arith.subi (dynamic-size)
// KIND: assert
// BLAME: canonicalize: SubISubILHSRHSLHS
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#212072
// ORIGIN: arith/folding, seed 1, batch 238, case 381
// CAUSE: assert | SubISubILHSRHSLHS | needs=dynamic-size ops=arith.subi frame=libMLIR.so+32b | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: invalid-output | SubISubILHSRHSLHS | needs=dynamic-size ops=arith.subi | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

func.func @f(%arg0: tensor<?xindex>, %arg1: tensor<?xindex>) -> tensor<?xindex> {
  %0 = arith.subi %arg1, %arg0 : tensor<?xindex>
  %1 = arith.subi %0, %arg1 : tensor<?xindex>
  return %1 : tensor<?xindex>
}
