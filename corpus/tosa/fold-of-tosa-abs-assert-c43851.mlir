// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.abs: assertion 'incorrect fold result type' in checkFoldResultTypes
// KIND: assert
// BLAME: canonicalize: fold of tosa.abs
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 81, batch 236, case 287
// CAUSE: assert | fold of tosa.abs | needs=nothing ops=tosa.abs | assertion 'incorrect fold result type' in checkFoldResultTypes
// CAUSE: invalid-output | fold of tosa.abs | needs=nothing ops=tosa.abs | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// assertion 'incorrect fold result type' in checkFoldResultTypes

func.func @f(%arg0: tensor<i32>) -> tensor<*xi32> {
  %0 = tosa.abs %arg0 : (tensor<i32>) -> tensor<i32>
  %1 = tosa.abs %0 : (tensor<i32>) -> tensor<*xi32>
  return %1 : tensor<*xi32>
}

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of tosa.abs: assertion 'incorrect fold result type' in checkFoldResultTypes (encoding)
//| // KIND: assert
//| // BLAME: canonicalize: fold of tosa.abs
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: variants/tosa, seed 82, batch 252, case 382
//| // CAUSE: assert | fold of tosa.abs | needs=encoding ops=tosa.abs | assertion 'incorrect fold result type' in checkFoldResultTypes
//| // CAUSE: invalid-output | fold of tosa.abs | needs=encoding ops=tosa.abs | type of return operand N ('T') doesn't match function result type ('T') in function @f
//| // FORMAT: 2
//| //
//| // assertion 'incorrect fold result type' in checkFoldResultTypes
//|
//| func.func @f(%arg0: tensor<f32>) -> tensor<f32, "layout"> {
//|   %0 = tosa.abs %arg0 : (tensor<f32>) -> tensor<f32>
//|   %1 = tosa.abs %0 : (tensor<f32>) -> tensor<f32, "layout">
//|   return %1 : tensor<f32, "layout">
//| }
