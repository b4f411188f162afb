// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-arith{include-apply-rescale}))'
//
// TITLE: ApplyScaleGenericOpConverter: invalid output for tosa.apply_scale (wide-integer)
// KIND: invalid-output
// BLAME: tosa-to-arith: ApplyScaleGenericOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 82, batch 214, case 210
// CAUSE: invalid-output | ApplyScaleGenericOpConverter | needs=wide-integer untested=mixed-types ops=tosa.apply_scale | 'arith.extsi' op operand type 'T' and result type 'T' are cast incompatible
// FORMAT: 2
//
// 'arith.extsi' op operand type 'i65' and result type 'i64' are cast incompatible

"builtin.module"() ({
  "func.func"() <{function_type = (i65, i32, i8) -> i32, sym_name = "f"}> ({
  ^bb0(%arg0: i65, %arg1: i32, %arg2: i8):
    %0 = "tosa.apply_scale"(%arg0, %arg1, %arg2) <{rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>}> : (i65, i32, i8) -> i32
    "func.return"(%0) : (i32) -> ()
  }) : () -> ()
}) : () -> ()
