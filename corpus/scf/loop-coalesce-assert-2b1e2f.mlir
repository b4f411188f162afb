// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: loop.coalesce: assertion 'Value must be zero for unsigned 0-bit APInt' in llvm::APInt::APInt for scf.for (rare-type)
// KIND: assert
// BLAME: loop.coalesce
// AFFECTS: 22.1.8 with assertions, 24.0.0git
// ORIGIN: variants/linalg, seed 24, batch 25, case 44
// CAUSE: assert | loop.coalesce | needs=rare-type ops=scf.for frame=emitNormalizedLoopBounds | assertion 'Value must be zero for unsigned 0-bit APInt' in llvm::APInt::APInt
// CAUSE: invalid-output | loop.coalesce | needs=rare-type ops=scf.for | 'arith.subi' op operand #N must be signless-non-zero-bitwidth-integer-like, but got 'T'
// FORMAT: 2
//
// assertion 'Value must be zero for unsigned 0-bit APInt' in llvm::APInt::APInt

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i0, %arg1: i0, %arg2: i0, %arg3: i0, %arg4: i0, %arg5: i0, %arg6: index) -> index {
    %0 = scf.for %arg7 = %arg0 to %arg1 step %arg2 iter_args(%arg8 = %arg6) -> (index)  : i0 {
      %1 = scf.for %arg9 = %arg3 to %arg4 step %arg5 iter_args(%arg10 = %arg8) -> (index)  : i0 {
        scf.yield %arg10 : index
      }
      scf.yield %1 : index
    }
    return %0 : index
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.loop.coalesce %1 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
