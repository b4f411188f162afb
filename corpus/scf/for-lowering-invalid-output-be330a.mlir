// RUN: mlir-opt %s --convert-scf-to-cf
//
// TITLE: ForLowering: invalid output for memref.alloca_scope, memref.store, scf.for
// KIND: invalid-output
// BLAME: convert-scf-to-cf: ForLowering
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: lowering/from-buffers, seed 1, batch 11, case 131
// CAUSE: invalid-output | ForLowering | needs=nothing ops=memref.access,memref.alloca_scope,scf.for | 'memref.alloca_scope' op expects region #N to have N or N blocks
// FORMAT: 2
//
// 'memref.alloca_scope' op expects region #0 to have 0 or 1 blocks
//
// FRONT-END: --convert-linalg-to-affine-loops --canonicalize=top-down=false --expand-strided-metadata --lower-affine --convert-scf-to-cf
//> #map = affine_map<(d0) -> (d0 - 2)>
//> func.func @f(%arg0: i1, %arg1: i8, %arg2: memref<3xi8>, %arg3: memref<4xi8>, %arg4: memref<4xi8>, %arg5: vector<4xi8>, %arg6: index) -> (vector<4xi8>, i8) {
//>   %c1 = arith.constant 1 : index
//>   %c2 = arith.constant 2 : index
//>   %c3 = arith.constant 3 : index
//>   %c0 = arith.constant 0 : index
//>   scf.if %arg0 {
//>     %4 = arith.subi %arg1, %arg1 : i8
//>     affine.store %4, %arg2[0] : memref<3xi8>
//>   } else {
//>     %4 = affine.load %arg3[0] : memref<4xi8>
//>     %5 = affine.load %arg4[0] : memref<4xi8>
//>     %6 = arith.subi %5, %4 : i8
//>     affine.store %6, %arg4[0] : memref<4xi8>
//>   }
//>   %expand_shape = memref.expand_shape %arg4 [[0, 1]] output_shape [1, 4] : memref<4xi8> into memref<1x4xi8>
//>   %0 = vector.constant_mask [4] : vector<4xi1>
//>   %1 = vector.maskedload %expand_shape[%c0, %c0], %0, %arg5 : memref<1x4xi8>, vector<4xi1>, vector<4xi8> into vector<4xi8>
//>   memref.alloca_scope  {
//>     %alloca = memref.alloca() : memref<4xi8>
//>     %c-128_i8 = arith.constant -128 : i8
//>     linalg.fill ins(%c-128_i8 : i8) outs(%alloca : memref<4xi8>)
//>     %4 = affine.load %alloca[2] : memref<4xi8>
//>     %5 = arith.subi %4, %c-128_i8 : i8
//>     affine.store %5, %alloca[2] : memref<4xi8>
//>   }
//>   %2 = arith.remui %arg6, %c3 : index
//>   scf.parallel (%arg7) = (%c2) to (%2) step (%c1) {
//>     %4 = affine.apply #map(%arg7)
//>     %5 = memref.load %arg2[%4] : memref<3xi8>
//>     memref.store %5, %arg4[%arg7] : memref<4xi8>
//>     scf.reduce
//>   }
//>   %3 = affine.load %expand_shape[0, 0] : memref<1x4xi8>
//>   return %1, %3 : vector<4xi8>, i8
//> }

func.func @f(%arg0: memref<2xi8>, %arg1: i8) {
  memref.alloca_scope  {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %c0 step %c1 {
      memref.store %arg1, %arg0[%arg2] : memref<2xi8>
    }
  }
  return
}
