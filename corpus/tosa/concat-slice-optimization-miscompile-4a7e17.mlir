// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ConcatSliceOptimization: new undefined behaviour for tosa.concat, tosa.slice
// KIND: miscompile
// BLAME: canonicalize: ConcatSliceOptimization
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 104, case 162
// OUTPUT: 22.1.8 with assertions=a9f6ab4f, 22.1.8=a9f6ab4f
// CAUSE: miscompile | ConcatSliceOptimization | needs=nothing ops=tosa.concat,tosa.slice | undefined
// FORMAT: 2
//
// new undefined behaviour: tosa.slice is out of bounds
// input %arg0: tensor<6x4xf32> = [[-2.0, 4.0, 2.0, 0.0], [-2.0, -2.0, 0.0, 0.0], [1.0, 4.0, -3.0, -4.0], [-3.0, -4.0, 0.0, 2.0], [-1.0, 4.0, 1.0, 2.0], [-2.0, -3.0, -1.0, 3.0]]
// input %arg1: tensor<4x4xf32> = [[3.0, -4.0, -3.0, -2.0], [1.0, -1.0, 3.0, 1.0], [-4.0, 0.0, 0.0, 0.0], [3.0, 4.0, 1.0, -1.0]]
// expected result 0 = [[-2.0, 4.0, 2.0], [-2.0, -2.0, 0.0], [1.0, 4.0, -3.0], [-3.0, -4.0, 0.0], [-1.0, 4.0, 1.0], [-2.0, -3.0, -1.0], [3.0, -4.0, -3.0], [1.0, -1.0, 3.0], [-4.0, 0.0, 0.0], [3.0, 4.0, 1.0]]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<6x4xf32>, tensor<4x4xf32>) -> tensor<10x3xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<4x4xf32>):
    %0 = "tosa.concat"(%arg0, %arg1) <{axis = 0 : i32}> : (tensor<6x4xf32>, tensor<4x4xf32>) -> tensor<10x4xf32>
    %1 = "tosa.const_shape"() <{values = dense<0> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "tosa.const_shape"() <{values = dense<[-1, 3]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %3 = "tosa.slice"(%0, %1, %2) : (tensor<10x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<10x3xf32>
    "func.return"(%3) : (tensor<10x3xf32>) -> ()
  }) : () -> ()
}) : () -> ()
