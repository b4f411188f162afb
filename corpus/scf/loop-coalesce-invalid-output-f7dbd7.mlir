// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: loop.coalesce: invalid output for scf.for
// KIND: invalid-output
// BLAME: loop.coalesce
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/loop-scripts, seed 3, batch 84, case 3
// CAUSE: invalid-output | loop.coalesce | needs=nothing ops=scf.for | 'affine.delinearize_index' op no basis element may be statically non-positive
// FORMAT: 2
//
// 'affine.delinearize_index' op no basis element may be statically non-positive

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: index, %arg4: index, %arg5: index) -> f32 {
    %0 = scf.for %arg6 = %arg0 to %arg1 step %arg3 iter_args(%arg7 = %arg2) -> (f32) {
      %1 = scf.for %arg8 = %arg4 to %arg4 step %arg5 iter_args(%arg9 = %arg7) -> (f32) {
        scf.yield %arg2 : f32
      }
      scf.yield %1 : f32
    }
    return %0 : f32
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.cast %1 : !transform.any_op to !transform.op<"scf.for">
    %3 = transform.loop.coalesce %2 : (!transform.op<"scf.for">) -> !transform.op<"scf.for">
    transform.yield 
  }
}
