// RUN: mlir-opt %s --int-range-optimizations
//
// TITLE: MaterializeKnownConstantValues: invalid output for scf.forall, tensor.parallel_insert_slice
// KIND: invalid-output
// BLAME: int-range-optimizations: MaterializeKnownConstantValues
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/calling, seed 21, batch 20, case 244
// CAUSE: invalid-output | MaterializeKnownConstantValues | needs=nothing ops=scf.forall,tensor.parallel_insert_slice | 'tensor.parallel_insert_slice' op may only insert into an output block argument
// FORMAT: 2
//
// 'tensor.parallel_insert_slice' op may only insert into an output block argument

func.func @f(%arg0: index, %arg1: index, %arg2: index) -> tensor<3xi32> {
  %cst = arith.constant dense<3> : tensor<3xi32>
  %0 = scf.forall (%arg3) = (%arg2) to (%arg0) step (%arg1) shared_outs(%arg4 = %cst) -> (tensor<3xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %cst into %arg4[%arg3] [3] [1] : tensor<3xi32> into tensor<3xi32>
    }
  }
  return %0 : tensor<3xi32>
}
