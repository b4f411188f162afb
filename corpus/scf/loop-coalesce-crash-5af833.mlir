// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: loop.coalesce: SIGSEGV in OpTrait::impl::verifyIsIsolatedFromAbove for arith.muli, arith.subi, scf.for
// KIND: crash
// BLAME: loop.coalesce
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/loop-scripts, seed 21, batch 56, case 1029
// CAUSE: crash | loop.coalesce | needs=nothing ops=scf.for | heap corruption
// CAUSE: crash | loop.coalesce | needs=nothing ops=scf.for | SIGSEGV in OpTrait::impl::verifyIsIsolatedFromAbove
// CAUSE: crash | loop.coalesce | needs=nothing ops=scf.for frame=coalesceLoops | SIGSEGV in coalesceLoops
// CAUSE: invalid-output | loop.coalesce | needs=nothing ops=scf.for | 'affine.delinearize_index' op no basis element may be statically non-positive
// FORMAT: 2
//
// heap corruption

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: index, %arg1: index) -> (index, index) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_1 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_2 = arith.constant 1 : index
    %0:2 = scf.for %arg2 = %c0 to %arg0 step %c3 iter_args(%arg3 = %c1_2, %arg4 = %arg1) -> (index, index) {
      %1:2 = scf.for %arg5 = %c0_0 to %c0 step %c1 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (index, index) {
        %2:2 = scf.for %arg8 = %c0_1 to %c4 step %c1_2 iter_args(%arg9 = %arg6, %arg10 = %arg7) -> (index, index) {
          %3 = arith.muli %arg8, %arg8 : index
          %4 = arith.subi %arg2, %3 : index
          %5 = arith.muli %4, %4 : index
          %6 = arith.subi %arg5, %5 : index
          scf.yield %arg5, %arg6 : index, index
        }
        scf.yield %2#0, %2#1 : index, index
      }
      scf.yield %1#0, %1#1 : index, index
    }
    return %0#0, %0#1 : index, index
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.loop.coalesce %1 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
