// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' | mlir-difftest compare %s -
//
// TITLE: GenericResizeConverter: wrong result for tosa.resize
// KIND: miscompile
// BLAME: tosa-to-linalg: GenericResizeConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 1, batch 120, case 117
// OUTPUT: 22.1.8 with assertions=270c5ca3, 22.1.8=270c5ca3
// CAUSE: miscompile | GenericResizeConverter | needs=nothing untested=mixed-types,unit-dim ops=tosa.resize | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1x1x2x1xi8> = [[[[-3], [0]]]]
// expected result 0 = [[[[-6], [-6], [-3], [0]]]]
// actual   result 0 = [[[[-9], [-6], [-3], [0]]]]
// first difference at [0, 0, 0, 0]: expected -6, actual -9
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x2x1xi8>) -> tensor<1x1x4x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x2x1xi8>):
    %0 = "tosa.const_shape"() <{values = dense<[1, 2, 2, 1]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "tosa.const_shape"() <{values = dense<[0, -1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "tosa.const_shape"() <{values = dense<0> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<BILINEAR>}> : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x4x1xi32>
    "func.return"(%3) : (tensor<1x1x4x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()
