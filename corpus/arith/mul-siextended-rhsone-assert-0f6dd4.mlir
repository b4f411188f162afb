// RUN: mlir-opt %s --canonicalize
//
// TITLE: MulSIExtendedRHSOne: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for arith.mulsi_extended, arith.shrui
// KIND: assert
// BLAME: canonicalize: MulSIExtendedRHSOne
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#85973
// ORIGIN: arith/folding, seed 1, batch 24, case 656
// CAUSE: assert | MulSIExtendedRHSOne | needs=nothing ops=arith.mulsi_extended frame=arith::ExtSIOp::fold | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: invalid-output | MulSIExtendedRHSOne | needs=nothing ops=arith.mulsi_extended | 'arith.extsi' op result #N must be signless-fixed-width-integer-like, but got 'T'
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

func.func @f(%arg0: index) -> index {
  %c-8635673263133298346 = arith.constant -8635673263133298346 : index
  %c63 = arith.constant 63 : index
  %0 = arith.shrui %c-8635673263133298346, %c63 : index
  %low, %high = arith.mulsi_extended %0, %arg0 : index
  return %high : index
}
