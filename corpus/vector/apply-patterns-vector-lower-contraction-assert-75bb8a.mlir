// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: ContractionOpLowering: assertion 'element type cannot be iterated' in DenseElementsAttr::getValues for vector.contract
// KIND: assert
// BLAME: apply_patterns.vector.lower_contraction: ContractionOpLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 2, batch 103, case 763
// CAUSE: assert | ContractionOpLowering | needs=nothing ops=vector.contract frame=arith::MulFOp::fold | assertion 'element type cannot be iterated' in DenseElementsAttr::getValues
// CAUSE: hang | apply_patterns.vector.lower_contraction | needs=nothing ops=vector.contract | does not finish
// CAUSE: crash | ContractionOpLowering | needs=nothing ops=vector.contract | SIGSEGV
// FORMAT: 2
//
// assertion 'element type cannot be iterated' in DenseElementsAttr::getValues

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<2xindex>) -> vector<2xindex> {
    %cst = arith.constant dense<1> : vector<2x1xindex>
    %cst_0 = arith.constant dense<1> : vector<1xindex>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %arg0 : vector<2x1xindex>, vector<1xindex> into vector<2xindex>
    return %0 : vector<2xindex>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = dot
    } : !transform.any_op
    transform.yield 
  }
}
