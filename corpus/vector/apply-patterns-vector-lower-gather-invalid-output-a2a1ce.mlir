// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: UnrollGather: invalid output for vector.gather, vector.mask (mask)
// KIND: invalid-output
// BLAME: apply_patterns.vector.lower_gather: UnrollGather
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/tensor-patterns, seed 1, batch 48, case 195
// CAUSE: invalid-output | UnrollGather | needs=mask untested=boolean ops=vector.gather | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x2xf32>, %arg1: vector<2x2xf32>, %arg2: index, %arg3: index, %arg4: index, %arg5: vector<2x2xindex>, %arg6: vector<2x2xi1>, %arg7: vector<2x2xi1>) -> vector<2x2xf32> {
    %0 = vector.mask %arg6 { vector.gather %arg0[%arg2, %arg3, %arg4] [%arg5], %arg7, %arg1 : tensor<2x2x2xf32>, vector<2x2xindex>, vector<2x2xi1>, vector<2x2xf32> into vector<2x2xf32> } : vector<2x2xi1> -> vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_gather
    } : !transform.any_op
    transform.yield 
  }
}
