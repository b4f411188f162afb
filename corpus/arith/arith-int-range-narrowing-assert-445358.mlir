// RUN: mlir-opt %s --arith-int-range-narrowing
//
// TITLE: arith-int-range-narrowing: assertion 'Invalid shift amount' in llvm::APInt::ashrInPlace for arith.extui, arith.trunci
// KIND: assert
// BLAME: arith-int-range-narrowing
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/arith, seed 74, batch 161, case 176
// CAUSE: assert | arith-int-range-narrowing | needs=nothing untested=rare-type,unit-dim ops=arith.trunci frame=intrange::truncRange | assertion 'Invalid shift amount' in llvm::APInt::ashrInPlace
// FORMAT: 2
//
// assertion 'Invalid shift amount' in llvm::APInt::ashrInPlace

func.func @f(%arg0: tensor<1xi32>) -> tensor<1xi32> {
  %0 = arith.trunci %arg0 : tensor<1xi32> to tensor<1xi0>
  %1 = arith.extui %0 : tensor<1xi0> to tensor<1xi32>
  return %1 : tensor<1xi32>
}
