// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.eliminate_empty_tensors: new poison for arith.mulf, linalg.elementwise, linalg.fill, tensor.empty (extreme-value, infinity, nan, negative-value, negative-zero, zero)
// KIND: miscompile
// BLAME: structured.eliminate_empty_tensors
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/restructuring, seed 4, batch 220, case 996
// OUTPUT: 22.1.8 with assertions=70685804, 22.1.8=70685804
// CAUSE: miscompile | structured.eliminate_empty_tensors | needs=extreme-value,infinity,nan,negative-value,negative-zero,zero ops=linalg.structured | poison
// FORMAT: 2
//
// after the output is printed and parsed back: result 0 is poison where the source defines it
// input %arg0: tensor<2x1xf32> = [[-2.0], [4.0]]
// input %arg1: tensor<2x1xf32> = [[2.0], [0.0]]
// input %arg2: f32 = -2.0
// expected result 0 = [[4.0], [-8.0]]
// actual   result 0 = [[poison], [poison]]
// first difference at [0, 0]: expected 4.0, actual poison

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1xf32>, tensor<2x1xf32>, f32) -> tensor<2x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x1xf32>, %arg2: tensor<2x1xf32>, %arg3: f32):
    %0 = "tensor.empty"() : () -> tensor<2x1xf32>
    %1 = "linalg.fill"(%arg3, %0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg7: f32, %arg8: f32):
      "linalg.yield"(%arg7) : (f32) -> ()
    }) : (f32, tensor<2x1xf32>) -> tensor<2x1xf32>
    %2 = "linalg.elementwise"(%arg1, %1, %arg2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], kind = #linalg.elementwise_kind<mul>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg4: f32, %arg5: f32, %arg6: f32):
      %3 = "arith.mulf"(%arg4, %arg5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) : (tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x1xf32>
    "func.return"(%2) : (tensor<2x1xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    "transform.structured.eliminate_empty_tensors"(%arg0) : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
