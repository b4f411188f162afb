// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-tensor))'
//
// TITLE: ReshapeConverter: assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast for tosa.reshape
// KIND: assert
// BLAME: tosa-to-tensor: ReshapeConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/tosa, seed 72, batch 224, case 406
// CAUSE: assert | ReshapeConverter | needs=nothing untested=unit-dim ops=tosa.reshape frame=ConversionPattern::dispatchTo1To1 | assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast
// CAUSE: invalid-output | ReshapeConverter | needs=nothing untested=unit-dim ops=tosa.reshape | 'tensor.collapse_shape' op expected dimension N of collapsed type to be static value of N
// CAUSE: invalid-output | ReshapeConverter | needs=nothing untested=unit-dim ops=tosa.reshape | 'tensor.collapse_shape' op operand #N must be ranked tensor of any non-token type values, but got 'T'
// FORMAT: 2
//
// assertion 'cast<Ty>() argument of incompatible type!' in llvm::cast

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<*xi16>) -> tensor<3x1xi16>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<*xi16>):
    %0 = "tosa.const_shape"() <{values = dense<[3, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
    %1 = "tosa.reshape"(%arg0, %0) : (tensor<*xi16>, !tosa.shape<2>) -> tensor<3x1xi16>
    "func.return"(%1) : (tensor<3x1xi16>) -> ()
  }) : () -> ()
}) : () -> ()
