// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: CastAwayInsertLeadingOneDim: assertion 'Dropping more elements than exist' in llvm::ArrayRef::drop_front for vector.insert (poison, unit-dim)
// KIND: assert
// BLAME: apply_patterns.vector.cast_away_vector_leading_one_dim: CastAwayInsertLeadingOneDim
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/vector-lowering, seed 4, batch 155, case 925
// CAUSE: assert | CastAwayInsertLeadingOneDim | needs=poison,unit-dim ops=vector.insert frame=vector::ExtractOp::fold | assertion 'Dropping more elements than exist' in llvm::ArrayRef::drop_front
// FORMAT: 2
//
// assertion 'Dropping more elements than exist' in llvm::ArrayRef::drop_front

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x2xf32>, %arg1: f32, %arg2: f32) -> vector<1x2xf32> {
    %0 = vector.insert %arg1, %arg0 [0, -1] : f32 into vector<1x2xf32>
    %1 = vector.insert %arg2, %0 [0, 0] : f32 into vector<1x2xf32>
    return %1 : vector<1x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !transform.any_op
    transform.yield 
  }
}
