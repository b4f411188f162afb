// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-mask))' | mlir-difftest compare %s -
//
// TITLE: MaskedGatherOpPattern: new undefined behaviour for vector.gather, vector.mask
// KIND: miscompile
// BLAME: lower-vector-mask: MaskedGatherOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#225244
// ORIGIN: linalg/transfer-lowering, seed 1, batch 157, case 127
// OUTPUT: 22.1.8 with assertions=542a8eb7, 22.1.8=542a8eb7
// CAUSE: miscompile | MaskedGatherOpPattern | needs=nothing untested=boolean,mask ops=vector.gather | undefined
// FORMAT: 2
//
// new undefined behaviour: vector.gather is out of bounds
// input %arg0: tensor<2xi32> = [2, 1]
// input %arg1: vector<2xi1> = [0, 0]
// input %arg2: vector<2xi1> = [1, 0]
// input %arg3: vector<2xi32> = [0, 0]
// input %arg4: index = 2
// input %arg5: vector<2xindex> = [2, 2]
// expected result 0 = [0, any]

func.func @f(%arg0: tensor<2xi32>, %arg1: vector<2xi1>, %arg2: vector<2xi1>, %arg3: vector<2xi32>, %arg4: index, %arg5: vector<2xindex>) -> vector<2xi32> {
  %0 = vector.mask %arg2 { vector.gather %arg0[%arg4] [%arg5], %arg1, %arg3 : tensor<2xi32>, vector<2xindex>, vector<2xi1>, vector<2xi32> into vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %0 : vector<2xi32>
}
