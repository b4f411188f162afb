// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_reduction_using_forall: assertion '!empty()' in llvm::SmallVectorTemplateCommon::front for arith.addf, linalg.reduce, tensor.extract_slice
// KIND: assert
// BLAME: structured.tile_reduction_using_forall
// AFFECTS: 22.1.8 with assertions, 19.1.7
// ORIGIN: linalg/reductions, seed 3, batch 175, case 384
// CAUSE: assert | structured.tile_reduction_using_forall | needs=nothing untested=dynamic-size,rank-0 ops=linalg.reduction,linalg.structured,tensor.extract_slice frame=transform::TileReductionUsingForallOp::applyToOne | assertion '!empty()' in llvm::SmallVectorTemplateCommon::front
// FORMAT: 2
//
// assertion '!empty()' in llvm::SmallVectorTemplateCommon::front

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[%c0] [%c0] [1] : tensor<2xf32> to tensor<?xf32>
    %reduced = linalg.reduce ins(%extracted_slice : tensor<?xf32>) outs(%arg1 : tensor<f32>) dimensions = [0] 
      (%in: f32, %init: f32) {
        %0 = arith.addf %in, %init : f32
        linalg.yield %0 : f32
      }
    return %reduced : tensor<f32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.reduce"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
