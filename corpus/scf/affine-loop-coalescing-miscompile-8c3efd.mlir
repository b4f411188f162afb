// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: loop.coalesce: new undefined behaviour for scf.for (zero)
// KIND: miscompile
// BLAME: loop.coalesce
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/loop-scripts, seed 1, batch 30, case 100
// OUTPUT: 22.1.8 with assertions=82849db1, 22.1.8=82849db1
// CAUSE: miscompile | loop.coalesce | needs=zero ops=scf.for | undefined
// FORMAT: 2
//
// new undefined behaviour: arith.ceildivsi divides by zero
// input %arg0: i32 = 0
// input %arg1: i32 = 0
// input %arg2: i32 = 4
// input %arg3: i32 = -1
// expected result 0 = -1

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    %0 = scf.for %arg4 = %arg1 to %arg1 step %arg2 iter_args(%arg5 = %arg3) -> (i32)  : i32 {
      %1 = scf.for %arg6 = %arg3 to %arg3 step %arg0 iter_args(%arg7 = %arg5) -> (i32)  : i32 {
        scf.yield %arg7 : i32
      }
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.loop.coalesce %1 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: loop.coalesce: wrong result for scf.for
//| // KIND: miscompile
//| // BLAME: loop.coalesce
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/loop-scripts, seed 11, batch 8, case 5
//| // OUTPUT: 22.1.8 with assertions=1f4b7a99, 22.1.8=1f4b7a99
//| // CAUSE: miscompile | loop.coalesce | needs=nothing ops=scf.for | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: i4 = -7
//| // input %arg1: i4 = -4
//| // input %arg2: i4 = 2
//| // input %arg3: i4 = 3
//| // input %arg4: i4 = -8
//| // input %arg5: i4 = 6
//| // input %arg6: index = 64
//| // input %arg7: i4 = 3
//| // expected result 0 = -8
//| // actual   result 0 = -7
//| // native execution: confirms the wrong value
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: i4, %arg1: i4, %arg2: i4, %arg3: i4, %arg4: i4, %arg5: i4, %arg6: index, %arg7: i4) -> i4 {
//|     %0:2 = scf.for %arg8 = %arg1 to %arg2 step %arg3 iter_args(%arg9 = %arg4, %arg10 = %arg6) -> (i4, index)  : i4 {
//|       %1:2 = scf.for %arg11 = %arg5 to %arg4 step %arg7 iter_args(%arg12 = %arg9, %arg13 = %arg10) -> (i4, index)  : i4 {
//|         scf.yield %arg0, %arg6 : i4, index
//|       }
//|       scf.yield %1#0, %1#1 : i4, index
//|     }
//|     return %0#0 : i4
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %2 = transform.loop.coalesce %1 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }
