// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: PadSliceOptimization: new undefined behaviour for tosa.pad, tosa.slice
// KIND: miscompile
// BLAME: canonicalize: PadSliceOptimization
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 229, case 363
// OUTPUT: 22.1.8 with assertions=5b5ed4e7, 22.1.8=5b5ed4e7
// CAUSE: miscompile | PadSliceOptimization | needs=nothing untested=unit-dim ops=tosa.pad,tosa.slice | undefined
// FORMAT: 2
//
// new undefined behaviour: tosa.slice is out of bounds
// input %arg0: tensor<1xi32> = [2]
// input %arg1: tensor<6xi32> = [3, 1, 3, -2, -4, -4]
// expected result 0 = [3, 1, 3, -2, -4, -4, 2, 2]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, tensor<6xi32>) -> tensor<8xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32>, %arg1: tensor<6xi32>):
    %0 = "tosa.const_shape"() <{values = dense<[1, 2]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %1 = "tosa.pad"(%arg1, %0, %arg0) : (tensor<6xi32>, !tosa.shape<2>, tensor<1xi32>) -> tensor<9xi32>
    %2 = "tosa.const_shape"() <{values = dense<1> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %3 = "tosa.const_shape"() <{values = dense<-1> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %4 = "tosa.slice"(%1, %2, %3) : (tensor<9xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<8xi32>
    "func.return"(%4) : (tensor<8xi32>) -> ()
  }) : () -> ()
}) : () -> ()
