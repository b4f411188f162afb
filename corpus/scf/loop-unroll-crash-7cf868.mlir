// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: loop.unroll: SIGABRT in transform::LoopUnrollOp::applyToOne for arith.muli, scf.for
// KIND: crash
// BLAME: loop.unroll
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// UPSTREAM: llvm/llvm-project#203858
// ORIGIN: linalg/loop-scripts, seed 1, batch 128, case 271
// CAUSE: crash | loop.unroll | needs=nothing ops=scf.for frame=transform::LoopUnrollOp::applyToOne | SIGABRT in transform::LoopUnrollOp::applyToOne
// CAUSE: crash | loop.unroll | needs=nothing ops=scf.for frame=loopUnrollByFactor | SIGABRT in loopUnrollByFactor
// CAUSE: miscompile | loop.unroll | needs=extreme-value ops=scf.for | undefined
// FORMAT: 2
//
// SIGABRT in transform::LoopUnrollOp::applyToOne

"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg1: index, %arg2: index):
    %2 = "scf.for"(%arg1, %arg1, %arg2, %arg2) ({
    ^bb0(%arg3: index, %arg4: index):
      %3 = "arith.muli"(%arg4, %arg3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "scf.yield"(%3) : (index) -> ()
    }) : (index, index, index, index) -> index
    "func.return"(%2) : (index) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["func.return"]}> : (!transform.any_op) -> !transform.any_op
    %1 = "transform.get_producer_of_operand"(%0) <{operand_number = 0 : i64}> : (!transform.any_op) -> !transform.any_op
    "transform.loop.unroll"(%1) <{factor = 3 : i64}> : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
