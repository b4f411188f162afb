// RUN: mlir-opt %s --linalg-fuse-elementwise-ops
//
// TITLE: FoldConstantTranspose: assertion '!empty()' in llvm::SmallVectorTemplateCommon::front for linalg.copy (rank-0)
// KIND: assert
// BLAME: linalg-fuse-elementwise-ops: FoldConstantTranspose
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7
// ORIGIN: linalg/rewriting, seed 1, batch 293, case 778
// CAUSE: assert | FoldConstantTranspose | needs=rank-0 ops=linalg.structured | assertion '!empty()' in llvm::SmallVectorTemplateCommon::front
// CAUSE: crash | FoldConstantTranspose | needs=rank-0 ops=linalg.structured | SIGSEGV
// FORMAT: 2
//
// assertion '!empty()' in llvm::SmallVectorTemplateCommon::front

func.func @f(%arg0: tensor<i32>) -> tensor<i32> {
  %cst = arith.constant dense<0> : tensor<i32>
  %0 = linalg.copy ins(%cst : tensor<i32>) outs(%arg0 : tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}
