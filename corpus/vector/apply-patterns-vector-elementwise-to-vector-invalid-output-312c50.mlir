// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldArithToVectorOuterProduct: invalid output for arith.muli, vector.broadcast, vector.transpose
// KIND: invalid-output
// BLAME: apply_patterns.vector.elementwise_to_vector: FoldArithToVectorOuterProduct
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 81, case 918
// CAUSE: invalid-output | FoldArithToVectorOuterProduct | needs=nothing untested=rank-0 ops=arith.muli,vector.broadcast,vector.transpose | 'vector.outerproduct' op expected N-d vector for operand #N
// FORMAT: 2
//
// 'vector.outerproduct' op expected 1-d vector for operand #2

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<i32>, %arg1: vector<2xi32>) -> vector<2x1xi32> {
    %0 = vector.broadcast %arg0 : vector<i32> to vector<2x1xi32>
    %1 = vector.broadcast %arg1 : vector<2xi32> to vector<1x2xi32>
    %2 = vector.transpose %1, [1, 0] : vector<1x2xi32> to vector<2x1xi32>
    %3 = arith.muli %0, %2 : vector<2x1xi32>
    return %3 : vector<2x1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.elementwise_to_vector
    } : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: FoldArithToVectorOuterProduct: invalid output for arith.mulf, vector.broadcast, vector.transpose
//| // KIND: invalid-output
//| // BLAME: apply_patterns.vector.elementwise_to_vector: FoldArithToVectorOuterProduct
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: linalg/vector-lowering, seed 21, batch 39, case 1149
//| // CAUSE: invalid-output | FoldArithToVectorOuterProduct | needs=nothing untested=rank-0 ops=arith.mulf,vector.broadcast,vector.transpose | 'vector.outerproduct' op operand #N must be vector of any type values, but got 'T'
//| // CAUSE: invalid-output | FoldArithToVectorOuterProduct | needs=nothing untested=rank-0 ops=arith.mulf,vector.broadcast,vector.transpose | 'vector.outerproduct' op operand #N must be vector of non-zero-bitwidth type values, but got 'T'
//| // FORMAT: 2
//| //
//| // 'vector.outerproduct' op operand #0 must be vector of any type values, but got 'vector<f32>'
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: vector<f32>, %arg1: vector<1xf32>) -> vector<1x1xf32> {
//|     %0 = vector.broadcast %arg1 : vector<1xf32> to vector<1x1xf32>
//|     %1 = vector.broadcast %arg0 : vector<f32> to vector<1x1xf32>
//|     %2 = vector.transpose %1, [1, 0] : vector<1x1xf32> to vector<1x1xf32>
//|     %3 = arith.mulf %0, %2 : vector<1x1xf32>
//|     return %3 : vector<1x1xf32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.apply_patterns to %0 {
//|       transform.apply_patterns.vector.elementwise_to_vector
//|     } : !transform.any_op
//|     transform.yield
//|   }
//| }
