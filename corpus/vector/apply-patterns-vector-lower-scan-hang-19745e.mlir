// RUN: timeout 10 mlir-opt %s --transform-interpreter
//
// TITLE: apply_patterns.vector.lower_scan: does not finish for vector.scan (scalable)
// KIND: hang
// BLAME: apply_patterns.vector.lower_scan
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 29, case 165
// CAUSE: hang | apply_patterns.vector.lower_scan | needs=scalable untested=rank-0 ops=vector.scan | does not finish
// FORMAT: 2
//
// does not finish

"builtin.module"() ({
  "func.func"() <{function_type = (vector<i32>, vector<[2]xi32>) -> vector<i32>, sym_name = "f"}> ({
  ^bb0(%arg1: vector<i32>, %arg2: vector<[2]xi32>):
    %1:2 = "vector.scan"(%arg2, %arg1) <{inclusive = true, kind = #vector.kind<or>, reduction_dim = 0 : i64}> : (vector<[2]xi32>, vector<i32>) -> (vector<[2]xi32>, vector<i32>)
    "func.return"(%1#1) : (vector<i32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["func.func"]}> : (!transform.any_op) -> !transform.any_op
    "transform.apply_patterns"(%0) <{max_iterations = -1 : i64, max_num_rewrites = -1 : i64}> ({
      "transform.apply_patterns.vector.lower_scan"() : () -> ()
    }) : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
