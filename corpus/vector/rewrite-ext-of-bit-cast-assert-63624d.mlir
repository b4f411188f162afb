// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: RewriteExtOfBitCast: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for arith.extui, vector.bitcast
// KIND: assert
// BLAME: apply_patterns.vector.rewrite_narrow_types: RewriteExtOfBitCast
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vector-lowering, seed 1, batch 131, case 843
// CAUSE: assert | RewriteExtOfBitCast | needs=nothing untested=mixed-types ops=vector.bitcast | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: hang | apply_patterns.vector.rewrite_narrow_types | needs=nothing untested=mixed-types ops=vector.bitcast | does not finish
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<4xf64>) -> vector<16xi32> {
    %0 = vector.bitcast %arg0 : vector<4xf64> to vector<16xi16>
    %1 = arith.extui %0 : vector<16xi16> to vector<16xi32>
    return %1 : vector<16xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield 
  }
}
