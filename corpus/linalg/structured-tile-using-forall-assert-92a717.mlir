// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.tile_using_forall: assertion '!empty()' in llvm::SmallVectorTemplateCommon::front for arith.divsi, linalg.div
// KIND: assert
// BLAME: structured.tile_using_forall
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/linalg, seed 31, batch 129, case 79
// CAUSE: assert | structured.tile_using_forall | needs=nothing ops=linalg.structured frame=transform::TileUsingForallOp::apply | assertion '!empty()' in llvm::SmallVectorTemplateCommon::front
// FORMAT: 2
//
// assertion '!empty()' in llvm::SmallVectorTemplateCommon::front

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = linalg.div ins(%arg0, %arg1 : tensor<i32>, tensor<i32>) outs(%arg2 : tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.div"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 3, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
