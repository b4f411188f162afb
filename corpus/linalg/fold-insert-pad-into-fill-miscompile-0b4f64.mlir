// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: FoldInsertPadIntoFill: wrong result for linalg.fill, tensor.insert_slice, tensor.pad (stride)
// KIND: miscompile
// BLAME: canonicalize: FoldInsertPadIntoFill
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/folding, seed 1, batch 127, case 458
// OUTPUT: 22.1.8 with assertions=cf0278ef, 22.1.8=cf0278ef
// CAUSE: miscompile | FoldInsertPadIntoFill | needs=stride untested=unit-dim ops=linalg.structured,tensor.insert_slice,tensor.pad | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: f32 = -2.0
// input %arg1: tensor<1x1xf32> = [[4.0]]
// input %arg2: tensor<6x6xf32> = [[2.0, 0.0, -2.0, -2.0, 0.0, 0.0], [1.0, 4.0, -3.0, -4.0, -3.0, -4.0], [0.0, 2.0, -1.0, 4.0, 1.0, 2.0], [-2.0, -3.0, -1.0, 3.0, 3.0, -4.0], [-3.0, -2.0, 1.0, -1.0, 3.0, 1.0], [-4.0, 0.0, 0.0, 0.0, 3.0, 4.0]]
// expected result 0 = [[-2.0, -2.0, -2.0, -2.0, -2.0, -2.0], [-2.0, -2.0, -2.0, -2.0, -2.0, -2.0], [-2.0, -2.0, -2.0, -2.0, -2.0, -2.0], [-2.0, -2.0, -2.0, -2.0, 4.0, -2.0], [-2.0, -2.0, -2.0, -2.0, -2.0, -2.0], [-2.0, -2.0, -2.0, -2.0, -2.0, -2.0]]
// actual   result 0 = [[-2.0, -2.0, -2.0, -2.0, -2.0, -2.0], [-2.0, -2.0, -2.0, -2.0, -2.0, -2.0], [-2.0, -2.0, -2.0, -2.0, -2.0, -2.0], [-2.0, -2.0, -2.0, 4.0, -2.0, -2.0], [-2.0, -2.0, -2.0, -2.0, -2.0, -2.0], [-2.0, -2.0, -2.0, -2.0, -2.0, -2.0]]
// first difference at [3, 3]: expected -2.0, actual 4.0
// native execution: confirms the wrong value

func.func @f(%arg0: f32, %arg1: tensor<1x1xf32>, %arg2: tensor<6x6xf32>) -> tensor<6x6xf32> {
  %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<6x6xf32>) -> tensor<6x6xf32>
  %padded = tensor.pad %arg1 low[0, 1] high[0, 0] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %arg0 : f32
  } : tensor<1x1xf32> to tensor<1x2xf32>
  %inserted_slice = tensor.insert_slice %padded into %0[3, 2] [1, 2] [1, 2] : tensor<1x2xf32> into tensor<6x6xf32>
  return %inserted_slice : tensor<6x6xf32>
}
