// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: ForallOpIterArgsFolder: wrong result for scf.forall, tensor.parallel_insert_slice
// KIND: miscompile
// BLAME: canonicalize: ForallOpIterArgsFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/loops, seed 1, batch 152, case 1092
// OUTPUT: 22.1.8 with assertions=6c328e3d, 22.1.8=6c328e3d
// CAUSE: miscompile | ForallOpIterArgsFolder | needs=nothing ops=scf.forall,tensor.parallel_insert_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<3xi32> = [2, 3, 1]
// input %arg1: tensor<3xi32> = [3, -2, -4]
// expected result 0 = [2, 3, 1]
// actual   result 0 = [3, -2, -4]
// first difference at [0]: expected 2, actual 3
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>) -> tensor<3xi32> {
  %0:2 = scf.forall (%arg2) = (0) to (3) step (3) shared_outs(%arg3 = %arg0, %arg4 = %arg1) -> (tensor<3xi32>, tensor<3xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg3 into %arg4[%arg2] [3] [1] : tensor<3xi32> into tensor<3xi32>
    }
  }
  return %0#1 : tensor<3xi32>
}
