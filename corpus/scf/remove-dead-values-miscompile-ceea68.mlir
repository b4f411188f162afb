// RUN: mlir-opt %s --remove-dead-values | mlir-difftest compare %s -
//
// TITLE: remove-dead-values: new poison for scf.forall
// KIND: miscompile
// BLAME: remove-dead-values
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/loops, seed 1, batch 179, case 562
// OUTPUT: 22.1.8 with assertions=5dfea1bd, 22.1.8=5dfea1bd
// CAUSE: miscompile | remove-dead-values | needs=nothing ops=scf.forall | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// input %arg0: tensor<f32> = 2.0
// expected result 0 = 2.0
// actual   result 0 = poison

func.func @f(%arg0: tensor<f32>) -> tensor<f32> {
  %0 = scf.forall (%arg1) in (1) shared_outs(%arg2 = %arg0) -> (tensor<f32>) {
    scf.forall.in_parallel {
    }
  }
  return %0 : tensor<f32>
}
