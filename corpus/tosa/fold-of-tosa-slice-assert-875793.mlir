// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.slice: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for ub.poison (poison)
// KIND: assert
// BLAME: canonicalize: fold of tosa.slice
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 41, batch 149, case 259
// CAUSE: assert | fold of tosa.slice | needs=poison ops=tosa.slice | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: crash | fold of tosa.slice | needs=poison ops=tosa.slice frame=tosa::SliceOp::fold | SIGSEGV in ElementsAttr::isSplat
// CAUSE: crash | fold of tosa.slice | needs=poison ops=tosa.slice | SIGSEGV
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<2x5xi32>, sym_name = "f"}> ({
    %0 = "tosa.const_shape"() <{values = dense<0> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %1 = "tosa.const_shape"() <{values = dense<[2, 5]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %2 = "ub.poison"() <{value = #ub.poison}> : () -> tensor<5x5xi32>
    %3 = "tosa.slice"(%2, %0, %1) : (tensor<5x5xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x5xi32>
    "func.return"(%3) : (tensor<2x5xi32>) -> ()
  }) : () -> ()
}) : () -> ()
