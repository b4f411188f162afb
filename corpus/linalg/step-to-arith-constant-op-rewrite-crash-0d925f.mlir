// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: StepToArithConstantOpRewrite: SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N in transform::VectorizeChildrenAndApplyPatternsOp::applyToOne for linalg.generic, linalg.index (large-dim, loop-index)
// KIND: crash
// BLAME: structured.vectorize_children_and_apply_patterns: StepToArithConstantOpRewrite
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/memory, seed 42, batch 215, case 319
// CAUSE: crash | StepToArithConstantOpRewrite | needs=large-dim,loop-index ops=linalg.structured frame=libMLIR.so+be8 | SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N in transform::VectorizeChildrenAndApplyPatternsOp::applyToOne
// CAUSE: crash | StepToArithConstantOpRewrite | needs=large-dim,loop-index ops=linalg.structured frame=libLLVM.so.22.1+f6f | SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N in transform::VectorizeChildrenAndApplyPatternsOp::applyToOne
// CAUSE: crash | StepToArithConstantOpRewrite | needs=large-dim,loop-index ops=linalg.structured | SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N
// FORMAT: 2
//
// SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N in transform::VectorizeChildrenAndApplyPatternsOp::applyToOne

#map = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<4294967296x2xindex>) {
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg0 : memref<4294967296x2xindex>) {
    ^bb0(%out: index):
      %0 = linalg.index 0 : index
      linalg.yield %0 : index
    }
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
