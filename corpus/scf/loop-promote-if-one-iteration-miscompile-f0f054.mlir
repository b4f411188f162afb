// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: loop.promote_if_one_iteration: wrong result for scf.for (negative-value, odd-integer)
// KIND: miscompile
// BLAME: loop.promote_if_one_iteration
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loop-scripts, seed 11, batch 53, case 602
// OUTPUT: 22.1.8 with assertions=92c58efb, 22.1.8=92c58efb
// CAUSE: miscompile | loop.promote_if_one_iteration | needs=negative-value,odd-integer ops=scf.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: i4 = 1
// expected result 0 = 6
// actual   result 0 = 1
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i4) -> i4 {
    %c-8_i4 = arith.constant -8 : i4
    %c6_i4 = arith.constant 6 : i4
    %0 = scf.for %arg1 = %c-8_i4 to %c6_i4 step %arg0 iter_args(%arg2 = %arg0) -> (i4)  : i4 {
      scf.yield %c6_i4 : i4
    }
    return %0 : i4
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.loop.promote_if_one_iteration %1 : !transform.any_op
    transform.yield 
  }
}
