// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.greater_equal: SIGSEGV in tosa::GreaterEqualOp::fold
// KIND: crash
// BLAME: canonicalize: fold of tosa.greater_equal
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 21, batch 58, case 1023
// CAUSE: crash | fold of tosa.greater_equal | needs=nothing ops=tosa.greater_equal frame=tosa::GreaterEqualOp::fold | SIGSEGV in tosa::GreaterEqualOp::fold
// CAUSE: crash | fold of tosa.greater_equal | needs=nothing ops=tosa.greater_equal frame=tosa::GreaterEqualOp::fold | SIGSEGV in DenseElementsAttr::get
// FORMAT: 2
//
// SIGSEGV in tosa::GreaterEqualOp::fold

func.func @f() -> tensor<*xi1> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %1 = tosa.greater_equal %0, %0 : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<*xi1>
  return %1 : tensor<*xi1>
}
