// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: loop.pipeline: SIGSEGV in scf::pipelineForLoop for arith.addf, arith.index_cast, arith.sitofp, scf.for
// KIND: crash
// BLAME: loop.pipeline
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/loop-scripts, seed 4, batch 11, case 112
// CAUSE: crash | loop.pipeline | needs=nothing untested=mixed-types ops=scf.for frame=scf::pipelineForLoop | SIGSEGV in scf::pipelineForLoop
// CAUSE: crash | loop.pipeline | needs=nothing untested=mixed-types ops=scf.for | SIGSEGV
// FORMAT: 2
//
// SIGSEGV in scf::pipelineForLoop

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: f32) -> index {
    %c1 = arith.constant 1 : index
    %c24 = arith.constant 24 : index
    %c3 = arith.constant 3 : index
    %0:2 = scf.for %arg1 = %c1 to %c24 step %c3 iter_args(%arg2 = %c3, %arg3 = %arg0) -> (index, f32) {
      %1 = arith.index_cast %arg2 : index to i32
      %2 = arith.sitofp %1 : i32 to f32
      %3 = arith.addf %arg3, %2 : f32
      scf.yield %c1, %3 : index, f32
    }
    return %0#0 : index
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.cast %1 : !transform.any_op to !transform.op<"scf.for">
    %3 = transform.loop.pipeline %2 : (!transform.op<"scf.for">) -> !transform.any_op
    transform.yield 
  }
}
