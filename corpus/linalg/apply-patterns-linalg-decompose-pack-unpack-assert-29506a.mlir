// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: DecomposeOuterUnitDimsPackOpPattern: assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues for linalg.pack (dynamic-size)
// KIND: assert
// BLAME: apply_patterns.linalg.decompose_pack_unpack: DecomposeOuterUnitDimsPackOpPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/tensor-patterns, seed 2, batch 14, case 533
// CAUSE: assert | DecomposeOuterUnitDimsPackOpPattern | needs=dynamic-size untested=unit-dim ops=linalg.pack frame=libMLIR.so+523 | assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
// CAUSE: crash | DecomposeOuterUnitDimsPackOpPattern | needs=dynamic-size untested=unit-dim ops=linalg.pack frame=getConstantAPIntValue | SIGSEGV in getConstantAPIntValue
// CAUSE: crash | DecomposeOuterUnitDimsPackOpPattern | needs=dynamic-size untested=unit-dim ops=linalg.pack | SIGSEGV
// FORMAT: 2
//
// assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2x?xi32>, %arg1: tensor<2x1x?x2xi32>) -> tensor<2x1x?x2xi32> {
    %pack = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %arg1 : tensor<2x2x?xi32> -> tensor<2x1x?x2xi32>
    return %pack : tensor<2x1x?x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pack_unpack
    } : !transform.any_op
    transform.yield 
  }
}
