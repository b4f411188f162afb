// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of tosa.reshape: assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// KIND: assert
// BLAME: canonicalize: fold of tosa.reshape
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 209, case 280
// CAUSE: assert | fold of tosa.reshape | needs=nothing ops=tosa.reshape frame=libMLIR.so+b3b | assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// CAUSE: invalid-output | fold of tosa.reshape | needs=nothing ops=tosa.reshape | 'tosa.const' op failed to verify that all of {values, output} have same shape
// FORMAT: 2
//
// assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get

"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<20xi32>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<[[2147483647, 16, 16, 0, -5], [127, 32, -2147483647, -1, 1], [10, 33, 3, 2, 8], [9, 255, 31, -32768, 16]]> : tensor<4x5xi32>}> : () -> tensor<4x5xi32>
    %1 = "tosa.const_shape"() <{values = dense<-1> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %2 = "tosa.reshape"(%0, %1) : (tensor<4x5xi32>, !tosa.shape<1>) -> tensor<20xi32>
    "func.return"(%2) : (tensor<20xi32>) -> ()
  }) : () -> ()
}) : () -> ()
