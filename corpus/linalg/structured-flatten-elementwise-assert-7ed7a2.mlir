// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.flatten_elementwise: assertion 'Invalid specifier' in llvm::ArrayRef::slice for linalg.generic
// KIND: assert
// BLAME: structured.flatten_elementwise
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/restructuring, seed 11, batch 12, case 40
// CAUSE: assert | structured.flatten_elementwise | needs=nothing ops=linalg.structured frame=tensor::CollapseShapeOp::inferCollapsedType | assertion 'Invalid specifier' in llvm::ArrayRef::slice
// CAUSE: invalid-output | structured.flatten_elementwise | needs=nothing ops=linalg.structured | 'tensor.collapse_shape' op expected reassociation map #N to have size equal to the expanded rank N, but it is  N.
// FORMAT: 2
//
// assertion 'Invalid specifier' in llvm::ArrayRef::slice

#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2x2xi8>) -> tensor<2x2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2xi8>) outs(%arg1 : tensor<2x2x2xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<2x2x2xi8>
    return %0 : tensor<2x2x2xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.flatten_elementwise %1 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
