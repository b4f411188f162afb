// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ClampIsNoOp: wrong result for tosa.clamp (flags, nan)
// KIND: miscompile
// BLAME: canonicalize: ClampIsNoOp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 1, batch 255, case 46
// OUTPUT: 22.1.8 with assertions=cfec06a4, 22.1.8=cfec06a4
// CAUSE: miscompile | ClampIsNoOp | needs=flags,nan ops=tosa.clamp | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<f32> = nan
// expected result 0 = -inf
// actual   result 0 = nan

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>):
    %0 = "tosa.clamp"(%arg0) <{max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<f32>) -> tensor<f32>
    "func.return"(%0) : (tensor<f32>) -> ()
  }) : () -> ()
}) : () -> ()
