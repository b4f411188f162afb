// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldAddIntoDest: assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast for arith.addi, arith.muli, linalg.add, linalg.matvec
// KIND: assert
// BLAME: apply_patterns.linalg.fold_add_into_dest: FoldAddIntoDest
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// UPSTREAM: llvm/llvm-project#195150
// ORIGIN: linalg/tensor-patterns, seed 2, batch 125, case 484
// CAUSE: assert | FoldAddIntoDest | needs=nothing ops=linalg.reduction,linalg.structured | assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast
// CAUSE: crash | FoldAddIntoDest | needs=nothing ops=linalg.reduction,linalg.structured | SIGSEGV in transform::ApplyPatternsOp::applyToOne
// FORMAT: 2
//
// assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>) -> tensor<2xi32> {
    %0 = linalg.matvec ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2xi32>) outs(%arg2 : tensor<2xi32>) -> tensor<2xi32>
    %1 = linalg.add ins(%0, %arg2 : tensor<2xi32>, tensor<2xi32>) outs(%arg3 : tensor<2xi32>) -> tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.fold_add_into_dest
    } : !transform.any_op
    transform.yield 
  }
}
