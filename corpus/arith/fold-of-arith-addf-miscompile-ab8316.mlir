// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s - --mlir-opt=mlir-opt
//
// TITLE: fold of arith.addf: wrong result (flags, negative-zero, zero)
// KIND: miscompile
// BLAME: canonicalize: fold of arith.addf
// AFFECTS: 24.0.0git
// ORIGIN: arith/sequences, seed 301, batch 118, case 172
// CAUSE: miscompile | fold of arith.addf | needs=flags,negative-zero,zero ops=arith.addf | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = 0.0
// expected result 0 = -0.0
// actual   result 0 = 0.0

"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> f32, sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    %0 = "arith.constant"() <{value = -0.000000e+00 : f32}> : () -> f32
    %1 = "arith.addf"(%arg0, %0) <{fastmath = #arith.fastmath<none>, roundingmode = 1 : i32}> : (f32, f32) -> f32
    "func.return"(%1) : (f32) -> ()
  }) : () -> ()
}) : () -> ()
