// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: FoldArithToVectorOuterProduct: invalid output for arith.mulf, vector.broadcast, vector.transpose (scalable)
// KIND: invalid-output
// BLAME: apply_patterns.vector.elementwise_to_vector: FoldArithToVectorOuterProduct
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 2, batch 170, case 844
// CAUSE: invalid-output | FoldArithToVectorOuterProduct | needs=scalable ops=arith.mulf,vector.broadcast,vector.transpose | 'vector.outerproduct' op expected either both or only #N operand dim to be scalable
// FORMAT: 2
//
// 'vector.outerproduct' op expected either both or only #2 operand dim to be scalable

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2xf32>, %arg1: vector<[1]xf32>) -> vector<[1]x2xf32> {
    %0 = vector.broadcast %arg0 : vector<2xf32> to vector<[1]x2xf32>
    %1 = vector.broadcast %arg1 : vector<[1]xf32> to vector<2x[1]xf32>
    %2 = vector.transpose %1, [1, 0] : vector<2x[1]xf32> to vector<[1]x2xf32>
    %3 = arith.mulf %0, %2 : vector<[1]x2xf32>
    return %3 : vector<[1]x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.elementwise_to_vector
    } : !transform.any_op
    transform.yield 
  }
}
