// RUN: mlir-opt %s --one-shot-bufferize | mlir-difftest compare %s -
//
// TITLE: one-shot-bufferize: wrong result for scf.forall, tensor.parallel_insert_slice
// KIND: miscompile
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 61, batch 158, case 260
// OUTPUT: 22.1.8 with assertions=840e3db3, 22.1.8=840e3db3
// CAUSE: miscompile | one-shot-bufferize | needs=nothing ops=scf.forall,tensor.parallel_insert_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<3xf32> = [-2.0, 4.0, 2.0]
// input %arg1: tensor<3xf32> = [0.0, -2.0, -2.0]
// expected result 0 = [-2.0, 4.0, 2.0]
// actual   result 0 = [0.0, -2.0, -2.0]
// first difference at [0]: expected -2.0, actual 0.0
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0:2 = scf.forall (%arg2) = (0) to (3) step (3) shared_outs(%arg3 = %arg0, %arg4 = %arg1) -> (tensor<3xf32>, tensor<3xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg4 into %arg3[%arg2] [3] [1] : tensor<3xf32> into tensor<3xf32>
      tensor.parallel_insert_slice %arg3 into %arg4[%arg2] [3] [1] : tensor<3xf32> into tensor<3xf32>
    }
  }
  return %0#1 : tensor<3xf32>
}
