// RUN: mlir-opt %s --arith-unsigned-when-equivalent
//
// TITLE: arith-unsigned-when-equivalent: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw for arith.muli (boolean, dynamic-size, flags)
// KIND: assert
// BLAME: arith-unsigned-when-equivalent
// AFFECTS: 22.1.8 with assertions
// ORIGIN: arith/ranges, seed 11, batch 9, case 682
// CAUSE: assert | arith-unsigned-when-equivalent | needs=boolean,dynamic-size,flags ops=arith.muli frame=dataflow::IntegerValueRangeLattice::onUpdate | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

func.func @f(%arg0: tensor<?xi1>, %arg1: tensor<?xi1>) -> tensor<?xi1> {
  %0 = arith.muli %arg1, %arg0 overflow<nsw, nuw> : tensor<?xi1>
  return %0 : tensor<?xi1>
}
