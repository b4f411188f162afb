// RUN: mlir-opt %s
//
// TITLE: verifier of arith.extf: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// KIND: assert
// BLAME: verifier of arith.extf
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/arith, seed 51, batch 24, case 504
// CAUSE: assert | verifier of arith.extf | needs=nothing ops=arith.extf | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<*xf16>) -> tensor<?xf32>, sym_name = "f"}> ({
  ^bb0(%n1: tensor<*xf16>):
    %n0 = "arith.extf"(%n1) : (tensor<*xf16>) -> tensor<?xf32>
    "func.return"(%n0) : (tensor<?xf32>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s
//| //
//| // TITLE: verifier of arith.fptoui: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // KIND: assert
//| // BLAME: verifier of arith.fptoui
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: variants/arith, seed 62, batch 139, case 468
//| // CAUSE: assert | verifier of arith.fptoui | needs=nothing ops=arith.fptoui | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<*xbf16>) -> tensor<3xi8>, sym_name = "f"}> ({
//|   ^bb0(%n1: tensor<*xbf16>):
//|     %n0 = "arith.fptoui"(%n1) : (tensor<*xbf16>) -> tensor<3xi8>
//|     "func.return"(%n0) : (tensor<3xi8>) -> ()
//|   }) : () -> ()
//| }) : () -> ()

// WITNESS: mlir-opt %s
//| //
//| // TITLE: verifier of arith.index_castui: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // KIND: assert
//| // BLAME: verifier of arith.index_castui
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: variants/arith, seed 43, batch 157, case 134
//| // CAUSE: assert | verifier of arith.index_castui | needs=nothing ops=arith.index_castui | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<*xi43>) -> tensor<2xindex>, sym_name = "f"}> ({
//|   ^bb0(%n1: tensor<*xi43>):
//|     %n0 = "arith.index_castui"(%n1) : (tensor<*xi43>) -> tensor<2xindex>
//|     "func.return"(%n0) : (tensor<2xindex>) -> ()
//|   }) : () -> ()
//| }) : () -> ()

// WITNESS: mlir-opt %s
//| //
//| // TITLE: verifier of arith.truncf: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // KIND: assert
//| // BLAME: verifier of arith.truncf
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: variants/arith, seed 42, batch 165, case 312
//| // CAUSE: assert | verifier of arith.truncf | needs=nothing ops=arith.truncf | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<*xf64>) -> tensor<f32>, sym_name = "f"}> ({
//|   ^bb0(%n5: tensor<*xf64>):
//|     %n4 = "arith.truncf"(%n5) : (tensor<*xf64>) -> tensor<f32>
//|     "func.return"(%n4) : (tensor<f32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()

// WITNESS: mlir-opt %s
//| //
//| // TITLE: verifier of arith.extui: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // KIND: assert
//| // BLAME: verifier of arith.extui
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: variants/arith, seed 61, batch 62, case 50
//| // CAUSE: assert | verifier of arith.extui | needs=nothing ops=arith.extui | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<*xi4>) -> tensor<i32>, sym_name = "f"}> ({
//|   ^bb0(%n3: tensor<*xi4>):
//|     %n2 = "arith.extui"(%n3) : (tensor<*xi4>) -> tensor<i32>
//|     "func.return"(%n2) : (tensor<i32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()

// WITNESS: mlir-opt %s
//| //
//| // TITLE: verifier of arith.uitofp: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // KIND: assert
//| // BLAME: verifier of arith.uitofp
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: variants/arith, seed 61, batch 153, case 352
//| // CAUSE: assert | verifier of arith.uitofp | needs=nothing ops=arith.uitofp | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//| // FORMAT: 2
//| //
//| // assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<*xi64>) -> tensor<2xf32>, sym_name = "f"}> ({
//|   ^bb0(%n1: tensor<*xi64>):
//|     %n0 = "arith.uitofp"(%n1) : (tensor<*xi64>) -> tensor<2xf32>
//|     "func.return"(%n0) : (tensor<2xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
