// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.greater: SIGSEGV in tosa::GreaterOp::fold
// KIND: crash
// BLAME: canonicalize: fold of tosa.greater
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/tosa, seed 61, batch 260, case 343
// CAUSE: crash | fold of tosa.greater | needs=nothing ops=tosa.greater frame=tosa::GreaterOp::fold | SIGSEGV in tosa::GreaterOp::fold
// CAUSE: crash | fold of tosa.greater | needs=nothing ops=tosa.greater frame=tosa::GreaterOp::fold | SIGSEGV in DenseElementsAttr::get
// FORMAT: 2
//
// SIGSEGV in tosa::GreaterOp::fold

func.func @f() -> tensor<*xi1> {
  %0 = "tosa.const"() <{values = dense<-1> : tensor<i16>}> : () -> tensor<i16>
  %1 = tosa.greater %0, %0 : (tensor<i16>, tensor<i16>) -> tensor<*xi1>
  return %1 : tensor<*xi1>
}
