// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: FoldTensorCastOfOutputIntoForallOp: wrong result for scf.forall, tensor.cast, tensor.parallel_insert_slice (dynamic-size)
// KIND: miscompile
// BLAME: canonicalize: FoldTensorCastOfOutputIntoForallOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#173271
// ORIGIN: linalg/loops, seed 1, batch 152, case 1166
// OUTPUT: 22.1.8 with assertions=07d67e01, 22.1.8=07d67e01
// CAUSE: miscompile | FoldTensorCastOfOutputIntoForallOp | needs=dynamic-size untested=unit-dim ops=scf.forall,tensor.cast,tensor.parallel_insert_slice | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x1xi32> = [[2], [3]]
// input %arg1: tensor<2x2xi32> = [[1, 3], [-2, -4]]
// input %arg2: tensor<2x?xi32> = [[-4, -1, 4, -4, -2], [1, -1, 4, 0, 1]]
// expected result 0 = [[-4, -1, 4, -4, -2], [1, -1, 4, 0, 1]]
// actual   result 0 = [[2, 2, 4, -4, -2], [3, 3, 4, 0, 1]]
// first difference at [0, 0]: expected -4, actual 2
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2x?xi32>) -> tensor<2x?xi32> {
  %cast = tensor.cast %arg1 : tensor<2x2xi32> to tensor<2x?xi32>
  %0:2 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg2, %arg5 = %cast) -> (tensor<2x?xi32>, tensor<2x?xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg0 into %arg5[0, %arg3] [2, 1] [1, 1] : tensor<2x1xi32> into tensor<2x?xi32>
    }
  }
  return %0#0 : tensor<2x?xi32>
}

// WITNESS: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//| //
//| // TITLE: FoldTensorCastOfOutputIntoForallOp: wrong result for scf.forall, tensor.cast, tensor.parallel_insert_slice (dynamic-size)
//| // KIND: miscompile
//| // BLAME: canonicalize: FoldTensorCastOfOutputIntoForallOp
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/loops, seed 41, batch 182, case 425
//| // OUTPUT: 22.1.8 with assertions=cf953322, 22.1.8=cf953322
//| // CAUSE: miscompile | FoldTensorCastOfOutputIntoForallOp | needs=nothing untested=unit-dim ops=scf.forall,tensor.cast,tensor.parallel_insert_slice | value
//| // CAUSE: miscompile | FoldTensorCastOfOutputIntoForallOp | needs=dynamic-size untested=unit-dim ops=scf.forall,tensor.cast,tensor.parallel_insert_slice | value
//| // FORMAT: 2
//| //
//| // result 0 has a wrong value
//| // input %arg0: tensor<1xf32> = [-2.0]
//| // input %arg1: tensor<?xf32> = [4.0, 2.0, 0.0, -2.0, -2.0]
//| // input %arg2: tensor<1xf32> = [0.0]
//| // input %arg3: index = 0
//| // expected result 0 = [4.0, 2.0, 0.0, -2.0, -2.0]
//| // actual   result 0 = [0.0, 2.0, 0.0, -2.0, -2.0]
//| // first difference at [0]: expected 4.0, actual 0.0
//| // native execution: confirms the wrong value
//|
//| func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<?xf32>, %arg2: tensor<1xf32>, %arg3: index) -> tensor<?xf32> {
//|   %cast = tensor.cast %arg0 : tensor<1xf32> to tensor<?xf32>
//|   %0:2 = scf.forall (%arg4) = (%arg3) to (1) step (1) shared_outs(%arg5 = %arg1, %arg6 = %cast) -> (tensor<?xf32>, tensor<?xf32>) {
//|     scf.forall.in_parallel {
//|       tensor.parallel_insert_slice %arg2 into %arg6[%arg4] [1] [1] : tensor<1xf32> into tensor<?xf32>
//|     }
//|   }
//|   return %0#0 : tensor<?xf32>
//| }
