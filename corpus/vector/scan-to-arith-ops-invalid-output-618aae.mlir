// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: ScanToArithOps: invalid output for vector.scan (signedness)
// KIND: invalid-output
// BLAME: apply_patterns.vector.lower_scan: ScanToArithOps
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 21, case 444
// CAUSE: invalid-output | ScanToArithOps | needs=signedness ops=vector.scan | 'arith.addi' op operand #N must be signless-integer-like, but got 'T'
// CAUSE: invalid-output | ScanToArithOps | needs=signedness ops=vector.scan | 'arith.addi' op operand #N must be signless-non-zero-bitwidth-integer-like, but got 'T'
// FORMAT: 2
//
// 'arith.addi' op operand #0 must be signless-integer-like, but got 'vector<1x2xsi8>'

"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xsi8>, vector<2x2xsi8>) -> vector<2xsi8>, sym_name = "f"}> ({
  ^bb0(%arg1: vector<2xsi8>, %arg2: vector<2x2xsi8>):
    %1:2 = "vector.scan"(%arg2, %arg1) <{inclusive = true, kind = #vector.kind<add>, reduction_dim = 0 : i64}> : (vector<2x2xsi8>, vector<2xsi8>) -> (vector<2x2xsi8>, vector<2xsi8>)
    "func.return"(%1#1) : (vector<2xsi8>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["func.func"]}> : (!transform.any_op) -> !transform.any_op
    "transform.apply_patterns"(%0) <{max_iterations = -1 : i64, max_num_rewrites = -1 : i64}> ({
      "transform.apply_patterns.vector.lower_scan"() : () -> ()
    }) : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
