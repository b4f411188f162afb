// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of tosa.cast: wrong result for tosa.equal (mixed-types)
// KIND: miscompile
// BLAME: canonicalize: fold of tosa.cast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 66, case 392
// OUTPUT: 22.1.8 with assertions=48d753ba, 22.1.8=48d753ba
// CAUSE: miscompile | fold of tosa.cast | needs=mixed-types untested=boolean ops=tosa.cast:int-to-float,tosa.equal | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<i8> = 3
// expected result 0 = 1.0
// actual   result 0 = -1.0
// native execution: confirms the wrong value

func.func @f(%arg0: tensor<i8>) -> tensor<f32> {
  %0 = tosa.equal %arg0, %arg0 : (tensor<i8>, tensor<i8>) -> tensor<i1>
  %1 = tosa.cast %0 : (tensor<i1>) -> tensor<f32>
  return %1 : tensor<f32>
}
