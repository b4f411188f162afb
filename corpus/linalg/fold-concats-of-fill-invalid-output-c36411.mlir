// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldConcatsOfFill: invalid output for linalg.fill, tensor.concat (encoding)
// KIND: invalid-output
// BLAME: canonicalize: FoldConcatsOfFill
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/folding, seed 3, batch 268, case 342
// CAUSE: invalid-output | FoldConcatsOfFill | needs=encoding ops=linalg.structured,tensor.concat | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<3x6xi16>') doesn't match function result type ('tensor<3x6xi16, "layout">') in function @f

func.func @f(%arg0: i16, %arg1: tensor<3x3xi16, "layout">) -> tensor<3x6xi16, "layout"> {
  %0 = linalg.fill ins(%arg0 : i16) outs(%arg1 : tensor<3x3xi16, "layout">) -> tensor<3x3xi16, "layout">
  %concat = tensor.concat dim(1) %0, %0 : (tensor<3x3xi16, "layout">, tensor<3x3xi16, "layout">) -> tensor<3x6xi16, "layout">
  return %concat : tensor<3x6xi16, "layout">
}
