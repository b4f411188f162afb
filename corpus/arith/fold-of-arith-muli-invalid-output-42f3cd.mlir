// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of arith.muli: invalid output (encoding)
// KIND: invalid-output
// BLAME: canonicalize: fold of arith.muli
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 51, batch 78, case 290
// CAUSE: invalid-output | fold of arith.muli | needs=encoding ops=arith.muli | 'arith.muli' op inferred type(s) 'tensor<NxiN, #sparse_tensor.encoding<{ map = (dN, dN) -> (dN : dense, dN : dense) }>>' are incompatible with return type(s) of
// FORMAT: 2
//
// 'arith.muli' op inferred type(s) 'tensor<2x1xi32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : dense) }>>' are incompatible with return type(s) of operation 'tensor<2x1xi32>'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1xi32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : dense) }>>) -> tensor<2x1xi32>, sym_name = "f"}> ({
  ^bb0(%n1: tensor<2x1xi32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : dense) }>>):
    %5 = "arith.constant"() <{value = dense<2> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
    %n0 = "arith.muli"(%5, %n1) <{overflowFlags = #arith.overflow<none>}> : (tensor<2x1xi32>, tensor<2x1xi32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : dense) }>>) -> tensor<2x1xi32>
    "func.return"(%n0) : (tensor<2x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of arith.andi: invalid output for tensor.cast (dynamic-size)
//| // KIND: invalid-output
//| // BLAME: canonicalize: fold of arith.andi
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/arith, seed 62, batch 108, case 153
//| // CAUSE: invalid-output | fold of arith.andi | needs=dynamic-size ops=tensor.cast | 'arith.andi' op inferred type(s) 'T' are incompatible with return type(s) of operation 'T'
//| // FORMAT: 2
//| //
//| // 'arith.andi' op inferred type(s) 'tensor<?xi8>' are incompatible with return type(s) of operation 'tensor<2xi8>'
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2xi8>) -> tensor<2xi8>, sym_name = "f"}> ({
//|   ^bb0(%2: tensor<2xi8>):
//|     %1 = "arith.constant"() <{value = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
//|     %n1 = "tensor.cast"(%2) : (tensor<2xi8>) -> tensor<?xi8>
//|     %n0 = "arith.andi"(%1, %n1) : (tensor<2xi8>, tensor<?xi8>) -> tensor<2xi8>
//|     "func.return"(%n0) : (tensor<2xi8>) -> ()
//|   }) : () -> ()
//| }) : () -> ()

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of arith.maximumf: invalid output (encoding)
//| // KIND: invalid-output
//| // BLAME: canonicalize: fold of arith.maximumf
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/arith, seed 62, batch 210, case 499
//| // CAUSE: invalid-output | fold of arith.maximumf | needs=encoding ops=arith.maximumf | 'arith.maximumf' op inferred type(s) 'T' are incompatible with return type(s) of operation 'T'
//| // FORMAT: 2
//| //
//| // 'arith.maximumf' op inferred type(s) 'tensor<f32, "layout">' are incompatible with return type(s) of operation 'tensor<f32>'
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<f32, "layout">) -> tensor<f32>, sym_name = "f"}> ({
//|   ^bb0(%n1: tensor<f32, "layout">):
//|     %1 = "arith.constant"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
//|     %n0 = "arith.maximumf"(%1, %n1) <{fastmath = #arith.fastmath<none>}> : (tensor<f32>, tensor<f32, "layout">) -> tensor<f32>
//|     "func.return"(%n0) : (tensor<f32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of arith.minnumf: invalid output for tensor.cast (dynamic-size)
//| // KIND: invalid-output
//| // BLAME: canonicalize: fold of arith.minnumf
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/arith, seed 61, batch 217, case 525
//| // CAUSE: invalid-output | fold of arith.minnumf | needs=dynamic-size ops=tensor.cast | 'arith.minnumf' op inferred type(s) 'T' are incompatible with return type(s) of operation 'T'
//| // FORMAT: 2
//| //
//| // 'arith.minnumf' op inferred type(s) 'tensor<?xf32>' are incompatible with return type(s) of operation 'tensor<2xf32>'
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2xf32>) -> tensor<2xf32>, sym_name = "f"}> ({
//|   ^bb0(%a0: tensor<2xf32>):
//|     %1 = "arith.constant"() <{value = dense<7.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
//|     %n1 = "tensor.cast"(%a0) : (tensor<2xf32>) -> tensor<?xf32>
//|     %n0 = "arith.minnumf"(%1, %n1) <{fastmath = #arith.fastmath<none>}> : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
//|     "func.return"(%n0) : (tensor<2xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: fold of arith.mulf: invalid output (dynamic-size)
//| // KIND: invalid-output
//| // BLAME: canonicalize: fold of arith.mulf
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/arith, seed 61, batch 217, case 522
//| // CAUSE: invalid-output | fold of arith.mulf | needs=dynamic-size ops=arith.mulf | 'arith.mulf' op inferred type(s) 'T' are incompatible with return type(s) of operation 'T'
//| // FORMAT: 2
//| //
//| // 'arith.mulf' op inferred type(s) 'tensor<?xf32>' are incompatible with return type(s) of operation 'tensor<1xf32>'
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<?xf32>) -> tensor<1xf32>, sym_name = "f"}> ({
//|   ^bb0(%n1: tensor<?xf32>):
//|     %8 = "arith.constant"() <{value = dense<5.000000e-01> : tensor<1xf32>}> : () -> tensor<1xf32>
//|     %n0 = "arith.mulf"(%8, %n1) <{fastmath = #arith.fastmath<none>}> : (tensor<1xf32>, tensor<?xf32>) -> tensor<1xf32>
//|     "func.return"(%n0) : (tensor<1xf32>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
