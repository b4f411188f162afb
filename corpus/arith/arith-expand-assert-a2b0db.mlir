// RUN: mlir-opt %s --arith-expand
//
// TITLE: CeilDivUIOpConverter: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw for arith.ceildivui (dynamic-size)
// KIND: assert
// BLAME: arith-expand: CeilDivUIOpConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#206091
// ORIGIN: arith/expansion, seed 1, batch 12, case 408
// CAUSE: assert | CeilDivUIOpConverter | needs=dynamic-size ops=arith.ceildivui frame=libMLIR.so+811 | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: invalid-output | CeilDivUIOpConverter | needs=dynamic-size ops=arith.ceildivui | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.ceildivui %arg0, %arg1 : tensor<?xi8>
  return %0 : tensor<?xi8>
}
