// RUN: mlir-opt %s --sccp
//
// TITLE: sccp: invalid output for scf.forall, tensor.parallel_insert_slice
// KIND: invalid-output
// BLAME: sccp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/loops, seed 1, batch 107, case 457
// CAUSE: invalid-output | sccp | needs=nothing ops=scf.forall,tensor.parallel_insert_slice | 'tensor.parallel_insert_slice' op may only insert into an output block argument
// FORMAT: 2
//
// 'tensor.parallel_insert_slice' op may only insert into an output block argument

func.func @f(%arg0: tensor<3x3xi32>, %arg1: index, %arg2: index, %arg3: index) -> tensor<3x3xi32> {
  %cst = arith.constant dense<3> : tensor<3x3xi32>
  %0 = scf.forall (%arg4) = (%arg3) to (%arg1) step (%arg2) shared_outs(%arg5 = %cst) -> (tensor<3x3xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg0 into %arg5[0, %arg4] [3, 3] [1, 1] : tensor<3x3xi32> into tensor<3x3xi32>
    }
  }
  return %0 : tensor<3x3xi32>
}
