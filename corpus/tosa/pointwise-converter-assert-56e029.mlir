// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))'
//
// TITLE: PointwiseConverter: assertion 'invalid index for value range' in llvm::detail::indexed_accessor_range_base::operator[] for tosa.negate
// KIND: assert
// BLAME: tosa-to-linalg: PointwiseConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/tosa, seed 1, batch 71, case 207
// CAUSE: assert | PointwiseConverter | needs=nothing untested=unit-dim ops=tosa.negate frame=linalg::GenericOp::create | assertion 'invalid index for value range' in llvm::detail::indexed_accessor_range_base::operator[]
// CAUSE: crash | PointwiseConverter | needs=nothing untested=unit-dim ops=tosa.negate | SIGSEGV
// FORMAT: 2
//
// assertion 'invalid index for value range' in llvm::detail::indexed_accessor_range_base::operator[]

func.func @f(%arg0: tensor<2xi16>, %arg1: tensor<1xi16>) -> tensor<2xi16> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %1 = tosa.negate %arg0, %arg1, %0 : (tensor<2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2xi16>
  return %1 : tensor<2xi16>
}
