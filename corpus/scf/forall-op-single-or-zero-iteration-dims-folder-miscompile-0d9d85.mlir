// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ForallOpSingleOrZeroIterationDimsFolder: wrong result for scf.forall, tensor.parallel_insert_slice
// KIND: miscompile
// BLAME: canonicalize: ForallOpSingleOrZeroIterationDimsFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/loops, seed 1, batch 121, case 454
// OUTPUT: 22.1.8 with assertions=0c07c2dd, 22.1.8=0c07c2dd
// CAUSE: miscompile | ForallOpSingleOrZeroIterationDimsFolder | needs=nothing untested=unit-dim ops=scf.forall,tensor.parallel_insert_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1x1xf32> = [[-2.0]]
// input %arg1: tensor<1x1xf32> = [[4.0]]
// expected result 0 = [[4.0]]
// actual   result 0 = [[-2.0]]
// first difference at [0, 0]: expected 4.0, actual -2.0
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>) -> (tensor<1x1xf32>, tensor<1x1xf32>) {
  %0:2 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg1, %arg4 = %arg0) -> (tensor<1x1xf32>, tensor<1x1xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg4 into %arg4[%arg2, 0] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x1xf32>
      tensor.parallel_insert_slice %arg1 into %arg3[%arg2, 0] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x1xf32>
    }
  }
  return %0#0, %0#1 : tensor<1x1xf32>, tensor<1x1xf32>
}
