// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.vectorize: invalid output for arith.addf, arith.mulf, linalg.dot
// KIND: invalid-output
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/vectorizing, seed 1, batch 154, case 947
// CAUSE: invalid-output | structured.vectorize | needs=nothing untested=rank-0 ops=linalg.reduction,linalg.structured | 'vector.contract' op invalid accumulator/result vector shape
// FORMAT: 2
//
// 'vector.contract' op invalid accumulator/result vector shape

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2xf32>, %arg2: tensor<f32>):
    %1 = "linalg.dot"(%arg1, %arg1, %arg2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %2 = "arith.mulf"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %3 = "arith.addf"(%arg5, %2) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>]} : (tensor<2xf32>, tensor<2xf32>, tensor<f32>) -> tensor<f32>
    "func.return"(%1) : (tensor<f32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.dot"]}> : (!transform.any_op) -> !transform.any_op
    "transform.structured.vectorize"(%0) <{create_named_contraction, scalable_sizes = array<i1: false>, static_vector_sizes = array<i64: 3>, vectorize_nd_extract}> : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
