// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-reduce-transposes))'
//
// TITLE: tosa-reduce-transposes: assertion 'Invalid index!' in llvm::ArrayRef::operator[] for tosa.negate, tosa.transpose
// KIND: assert
// BLAME: tosa-reduce-transposes
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/tosa, seed 1, batch 47, case 136
// CAUSE: assert | tosa-reduce-transposes | needs=nothing untested=unit-dim ops=tosa.transpose frame=libMLIR.so+34c | assertion 'Invalid index!' in llvm::ArrayRef::operator[]
// CAUSE: invalid-output | tosa-reduce-transposes | needs=nothing untested=unit-dim ops=tosa.transpose | 'tosa.negate' op operand #N must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar t
// FORMAT: 2
//
// assertion 'Invalid index!' in llvm::ArrayRef::operator[]

"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<4x6x2xi8>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<1> : tensor<2x6x4xi8>}> : () -> tensor<2x6x4xi8>
    %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.negate"(%0, %1, %2) : (tensor<2x6x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x6x4xi8>
    %4 = "tosa.transpose"(%3) <{perms = array<i32: 2, 1, 0>}> : (tensor<2x6x4xi8>) -> tensor<4x6x2xi8>
    "func.return"(%4) : (tensor<4x6x2xi8>) -> ()
  }) : () -> ()
}) : () -> ()
