// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: BroadcastOpLowering: new poison for vector.broadcast (scalable)
// KIND: miscompile
// BLAME: apply_patterns.vector.lower_broadcast: BroadcastOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#225021
// ORIGIN: linalg/vector-lowering, seed 1, batch 44, case 377
// OUTPUT: 22.1.8 with assertions=ec89706b, 22.1.8=ec89706b
// CAUSE: miscompile | BroadcastOpLowering | needs=scalable ops=vector.broadcast | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// vscale = 2
// input %arg0: vector<2x1xi32> = [[2], [3]]
// expected result 0 = [[[2, 2], [3, 3]], [[2, 2], [3, 3]]]
// actual   result 0 = [[[2, 2], [3, 3]], [[poison, poison], [poison, poison]]]
// first difference at [1, 0, 0]: expected 2, actual poison

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2x1xi32>) -> vector<[1]x2x2xi32> {
    %0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<[1]x2x2xi32>
    return %0 : vector<[1]x2x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_broadcast
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: BroadcastOpLowering: invalid output for vector.broadcast (scalable)
//| // KIND: invalid-output
//| // BLAME: apply_patterns.vector.lower_broadcast: BroadcastOpLowering
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/vector-lowering, seed 301, batch 158, case 480
//| // CAUSE: invalid-output | BroadcastOpLowering | needs=scalable untested=unit-dim ops=vector.broadcast | type of return operand N ('T') doesn't match function result type ('T') in function @f
//| // FORMAT: 2
//| //
//| // type of return operand 0 ('vector<2x1x2x[2]xi8>') doesn't match function result type ('vector<2x[1]x2x[2]xi8>') in function @f
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: vector<2x1x2x[2]xi8>) -> vector<2x[1]x2x[2]xi8> {
//|     %0 = vector.broadcast %arg0 : vector<2x1x2x[2]xi8> to vector<2x[1]x2x[2]xi8>
//|     return %0 : vector<2x[1]x2x[2]xi8>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.lower_broadcast
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
