// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.vectorize: invalid output for arith.addf, arith.mulf, arith.sitofp, linalg.batch_matmul
// KIND: invalid-output
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// UPSTREAM: llvm/llvm-project#216283
// ORIGIN: linalg/vectorizing, seed 1, batch 162, case 582
// CAUSE: invalid-output | structured.vectorize | needs=nothing untested=mixed-types ops=linalg.reduction,linalg.structured | 'vector.contract' op failed to verify that lhs and rhs have same element type
// FORMAT: 2
//
// 'vector.contract' op failed to verify that lhs and rhs have same element type

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x2xi32>, tensor<1x2x2xf32>, tensor<2x2xf32>) -> tensor<1x2x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x2x2xi32>, %arg2: tensor<1x2x2xf32>, %arg3: tensor<2x2xf32>):
    %1 = "linalg.batch_matmul"(%arg3, %arg1, %arg2) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg4: f32, %arg5: i32, %arg6: f32):
      %2 = "arith.sitofp"(%arg5) : (i32) -> f32
      %3 = "arith.mulf"(%arg4, %2) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %4 = "arith.addf"(%arg6, %3) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%4) : (f32) -> ()
    }) : (tensor<2x2xf32>, tensor<1x2x2xi32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
    "func.return"(%1) : (tensor<1x2x2xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.batch_matmul"]}> : (!transform.any_op) -> !transform.any_op
    "transform.structured.vectorize"(%0) <{create_named_contraction, vectorize_nd_extract}> : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
