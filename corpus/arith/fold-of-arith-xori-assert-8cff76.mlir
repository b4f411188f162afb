// RUN: mlir-opt %s --canonicalize=top-down=false
//
// TITLE: fold of arith.xori: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw (dynamic-size)
// KIND: assert
// BLAME: canonicalize: fold of arith.xori
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#212072, llvm/llvm-project#178428
// ORIGIN: linalg/folding, seed 1, batch 149, case 337
// CAUSE: assert | fold of arith.xori | needs=dynamic-size ops=arith.xori frame=arith::XOrIOp::fold | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: invalid-output | fold of arith.xori | needs=dynamic-size ops=arith.xori | elements literal type must have static shape
// FORMAT: 2
//
// assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw

func.func @f(%arg0: tensor<?xi32>) -> tensor<?xi32> {
  %0 = arith.xori %arg0, %arg0 : tensor<?xi32>
  return %0 : tensor<?xi32>
}

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of arith.cmpi: assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw (dynamic-size)
//| // KIND: assert
//| // BLAME: canonicalize: fold of arith.cmpi
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
//| // UPSTREAM: llvm/llvm-project#178428
//| // ORIGIN: arith/folding, seed 1, batch 58, case 1051
//| // CAUSE: assert | fold of arith.cmpi | needs=dynamic-size untested=boolean ops=arith.cmpi frame=arith::CmpIOp::fold | assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
//| // CAUSE: invalid-output | fold of arith.cmpi | needs=dynamic-size untested=boolean ops=arith.cmpi | elements literal type must have static shape
//| // FORMAT: 2
//| //
//| // assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw
//|
//| func.func @f(%arg0: tensor<?xi32>) -> tensor<?xi1> {
//|   %0 = arith.cmpi ult, %arg0, %arg0 : tensor<?xi32>
//|   return %0 : tensor<?xi1>
//| }
