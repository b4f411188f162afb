// RUN: mlir-opt %s --canonicalize
//
// TITLE: ForallOpControlOperandsFolder: assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues for scf.forall (extreme-value, negative-value)
// KIND: assert
// BLAME: canonicalize: ForallOpControlOperandsFolder
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/loops, seed 41, batch 59, case 521
// CAUSE: assert | ForallOpControlOperandsFolder | needs=extreme-value,negative-value ops=scf.forall frame=scf::ForallOp::getLoopUpperBounds | assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
// FORMAT: 2
//
// assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues

func.func @f(%arg0: tensor<f32>, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> tensor<f32> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = scf.forall (%arg5, %arg6) = (%arg1, 0) to (%arg2, %c-9223372036854775808) step (%arg3, %arg4) shared_outs(%arg7 = %arg0) -> (tensor<f32>) {
    scf.forall.in_parallel {
    }
  }
  return %0 : tensor<f32>
}
