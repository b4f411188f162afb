// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.equal: SIGSEGV in tosa::EqualOp::fold
// KIND: crash
// BLAME: canonicalize: fold of tosa.equal
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 31, batch 174, case 527
// CAUSE: crash | fold of tosa.equal | needs=nothing ops=tosa.equal frame=tosa::EqualOp::fold | SIGSEGV in tosa::EqualOp::fold
// CAUSE: crash | fold of tosa.equal | needs=nothing ops=tosa.equal frame=tosa::EqualOp::fold | SIGSEGV in DenseElementsAttr::get
// FORMAT: 2
//
// SIGSEGV in tosa::EqualOp::fold

func.func @f() -> tensor<*xi1> {
  %0 = "tosa.const"() <{values = dense<-1.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
  %1 = "tosa.const"() <{values = dense<0xFF800000> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %2 = tosa.equal %0, %1 : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<*xi1>
  return %2 : tensor<*xi1>
}
