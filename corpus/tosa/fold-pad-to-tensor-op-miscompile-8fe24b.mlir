// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: FoldPadToTensorOp: wrong result for tosa.max_pool2d, tosa.pad (infinity, negative-value)
// KIND: miscompile
// BLAME: canonicalize: FoldPadToTensorOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 3, batch 147, case 1042
// OUTPUT: 22.1.8 with assertions=89659270, 22.1.8=89659270
// CAUSE: miscompile | FoldPadToTensorOp | needs=infinity,negative-value untested=extreme-value,unit-dim ops=tosa.max_pool2d,tosa.pad | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1x2x3x1xf16> = [[[[-inf], [-inf], [-inf]], [[-inf], [-inf], [-inf]]]]
// expected result 0 = [[[[-65500.0], [-65500.0]], [[-inf], [-inf]]]]
// actual   result 0 = [[[[-inf], [-inf]], [[-inf], [-inf]]]]
// first difference at [0, 0, 0, 0]: expected -65500.0, actual -inf
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x3x1xf16>) -> tensor<1x2x2x1xf16>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x2x3x1xf16>):
    %0 = "tosa.const_shape"() <{values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>}> : () -> !tosa.shape<8>
    %1 = "tosa.const"() <{values = dense<-6.550400e+04> : tensor<1xf16>}> : () -> tensor<1xf16>
    %2 = "tosa.pad"(%arg0, %0, %1) : (tensor<1x2x3x1xf16>, !tosa.shape<8>, tensor<1xf16>) -> tensor<1x3x3x1xf16>
    %3 = "tosa.max_pool2d"(%2) <{kernel = array<i64: 2, 2>, nan_mode = #tosa.nan_mode<PROPAGATE>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 2>}> : (tensor<1x3x3x1xf16>) -> tensor<1x2x2x1xf16>
    "func.return"(%3) : (tensor<1x2x2x1xf16>) -> ()
  }) : () -> ()
}) : () -> ()
