// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: loop.promote_if_one_iteration: wrong result for scf.for (negative-value, unsigned)
// KIND: miscompile
// BLAME: loop.promote_if_one_iteration
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loop-scripts, seed 4, batch 16, case 755
// OUTPUT: 22.1.8 with assertions=ab369836, 22.1.8=ab369836
// CAUSE: miscompile | loop.promote_if_one_iteration | needs=negative-value,unsigned ops=scf.for | value
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = -3
// actual   result 0 = 0
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f() -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %c-2_i8 = arith.constant -2 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = scf.for unsigned %arg0 = %c0_i8 to %c-2_i8 step %c1_i8 iter_args(%arg1 = %c1_i8) -> (i8)  : i8 {
      scf.yield %arg0 : i8
    }
    return %0 : i8
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.loop.promote_if_one_iteration %1 : !transform.any_op
    transform.yield 
  }
}
