// RUN: mlir-opt %s --canonicalize
//
// TITLE: SliceDynamicSizeCanonicalization: assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank for tosa.slice
// KIND: assert
// BLAME: canonicalize: SliceDynamicSizeCanonicalization
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 104, case 745
// CAUSE: assert | SliceDynamicSizeCanonicalization | needs=nothing ops=tosa.slice | assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank
// CAUSE: crash | SliceDynamicSizeCanonicalization | needs=nothing ops=tosa.slice | SIGSEGV
// FORMAT: 2
//
// assertion 'cannot query rank of unranked shaped type' in ShapedType::getRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<3x2x3xi8>) -> tensor<*xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<3x2x3xi8>):
    %0 = "tosa.const_shape"() <{values = dense<[1, 0, 0]> : tensor<3xindex>}> : () -> !tosa.shape<3>
    %1 = "tosa.const_shape"() <{values = dense<[1, 1, -1]> : tensor<3xindex>}> : () -> !tosa.shape<3>
    %2 = "tosa.slice"(%arg0, %0, %1) : (tensor<3x2x3xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<*xi8>
    "func.return"(%2) : (tensor<*xi8>) -> ()
  }) : () -> ()
}) : () -> ()
