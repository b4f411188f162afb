// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad_tiling_interface: invalid output for linalg.elementwise, math.rsqrt (zero-dim)
// KIND: invalid-output
// BLAME: structured.pad_tiling_interface
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 19, case 384
// CAUSE: invalid-output | structured.pad_tiling_interface | needs=zero-dim ops=linalg.structured | offset N is out-of-bounds: N >= N
// FORMAT: 2
//
// offset 0 is out-of-bounds: 0 >= 0

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<0x0x2xf32>, tensor<0x0x2xf32>) -> tensor<0x0x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<0x0x2xf32>, %arg2: tensor<0x0x2xf32>):
    %2 = "linalg.elementwise"(%arg1, %arg2) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], kind = #linalg.elementwise_kind<rsqrt>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: f32, %arg4: f32):
      %3 = "math.rsqrt"(%arg3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) : (tensor<0x0x2xf32>, tensor<0x0x2xf32>) -> tensor<0x0x2xf32>
    "func.return"(%2) : (tensor<0x0x2xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.elementwise"]}> : (!transform.any_op) -> !transform.any_op
    %1:2 = "transform.structured.pad_tiling_interface"(%0) <{padding_values = [], static_padding_sizes = array<i64: 0, 0, 4>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
