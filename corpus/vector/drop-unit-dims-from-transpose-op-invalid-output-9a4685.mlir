// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DropUnitDimsFromTransposeOp: invalid output for vector.multi_reduction, vector.shape_cast, vector.transpose (scalable)
// KIND: invalid-output
// BLAME: apply_patterns.vector.drop_unit_dims_with_shape_cast: DropUnitDimsFromTransposeOp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/vector-lowering, seed 7, batch 152, case 1023
// CAUSE: invalid-output | DropUnitDimsFromTransposeOp | needs=scalable untested=unit-dim ops=vector.multi_reduction,vector.shape_cast,vector.transpose | 'vector.extract' op inferred type(s) 'T' are incompatible with return type(s) of operation 'T'
// FORMAT: 2
//
// 'vector.extract' op inferred type(s) 'vector<[1]xi8>' are incompatible with return type(s) of operation 'vector<1xi8>'

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x[1]xi8>, %arg1: vector<[1]xi8>) -> vector<[1]xi8> {
    %0 = vector.transpose %arg0, [1, 0] : vector<1x[1]xi8> to vector<[1]x1xi8>
    %1 = vector.shape_cast %0 : vector<[1]x1xi8> to vector<1x[1]x1xi8>
    %2 = vector.multi_reduction <add>, %1, %arg1 [0, 2] : vector<1x[1]x1xi8> to vector<[1]xi8>
    return %2 : vector<[1]xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
    } : !transform.any_op
    %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %1 {
      transform.apply_patterns.vector.drop_unit_dims_with_shape_cast
    } : !transform.any_op
    transform.yield 
  }
}
