// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of affine.delinearize_index: assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues (negative-value)
// KIND: assert
// BLAME: canonicalize: fold of affine.delinearize_index
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/indexing, seed 11, batch 3, case 1
// CAUSE: assert | fold of affine.delinearize_index | needs=negative-value untested=extreme-value ops=affine.delinearize_index frame=affine::AffineDelinearizeIndexOp::fold | assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
// CAUSE: crash | fold of affine.delinearize_index | needs=negative-value untested=extreme-value ops=affine.delinearize_index frame=getConstantAPIntValue | SIGSEGV in getConstantAPIntValue
// CAUSE: crash | fold of affine.delinearize_index | needs=negative-value untested=extreme-value ops=affine.delinearize_index | SIGSEGV
// FORMAT: 2
//
// assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues

func.func @f(%arg0: index) -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0:3 = affine.delinearize_index %arg0 into (%c-9223372036854775808, 6) : index, index, index
  return %0#0 : index
}
