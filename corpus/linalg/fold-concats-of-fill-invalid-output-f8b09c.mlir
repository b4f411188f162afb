// RUN: mlir-opt %s --canonicalize
//
// TITLE: FoldConcatsOfFill: invalid output for linalg.fill, tensor.concat (dynamic-size)
// KIND: invalid-output
// BLAME: canonicalize: FoldConcatsOfFill
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/folding, seed 2, batch 8, case 300
// CAUSE: invalid-output | FoldConcatsOfFill | needs=dynamic-size ops=linalg.structured,tensor.concat | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// type of return operand 0 ('tensor<2x2x2xi32>') doesn't match function result type ('tensor<?x2x2xi32>') in function @f

func.func @f(%arg0: i32, %arg1: tensor<2x2x2xi32>) -> tensor<?x2x2xi32> {
  %0 = linalg.fill ins(%arg0 : i32) outs(%arg1 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  %concat = tensor.concat dim(0) %0 : (tensor<2x2x2xi32>) -> tensor<?x2x2xi32>
  return %concat : tensor<?x2x2xi32>
}
