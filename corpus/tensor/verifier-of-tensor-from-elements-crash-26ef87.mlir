// RUN: mlir-opt %s
//
// TITLE: verifier of tensor.from_elements: SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N in tensor::FromElementsOp::verifyInvariantsImpl
// KIND: crash
// BLAME: verifier of tensor.from_elements
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 55, case 408
// CAUSE: crash | verifier of tensor.from_elements | needs=nothing untested=large-dim ops=tensor.from_elements | SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N in tensor::FromElementsOp::verifyInvariantsImpl
// CAUSE: crash | verifier of tensor.from_elements | needs=nothing untested=large-dim ops=tensor.from_elements | SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N
// FORMAT: 2
//
// SmallVector unable to grow. Requested capacity N is larger than maximum value for size type N in tensor::FromElementsOp::verifyInvariantsImpl

"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> tensor<4294967296xindex>, sym_name = "f"}> ({
  ^bb0(%3: index, %4: index):
    %5 = "tensor.from_elements"(%3, %4) : (index, index) -> tensor<4294967296xindex>
    "func.return"(%5) : (tensor<4294967296xindex>) -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s
//| //
//| // TITLE: verifier of tensor.from_elements: out of memory in tensor::FromElementsOp::verifyInvariantsImpl
//| // KIND: crash
//| // BLAME: verifier of tensor.from_elements
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/linalg, seed 41, batch 19, case 50
//| // CAUSE: crash | verifier of tensor.from_elements | needs=nothing ops=tensor.from_elements | out of memory in tensor::FromElementsOp::verifyInvariantsImpl
//| // CAUSE: crash | verifier of tensor.from_elements | needs=nothing ops=tensor.from_elements frame=libLLVM.so.22.1+bf6 | out of memory in tensor::FromElementsOp::verifyInvariantsImpl
//| // CAUSE: crash | verifier of tensor.from_elements | needs=nothing ops=tensor.from_elements | out of memory
//| // FORMAT: 2
//| //
//| // out of memory in tensor::FromElementsOp::verifyInvariantsImpl
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (index, index) -> tensor<67108864xindex>, sym_name = "f"}> ({
//|   ^bb0(%9: index, %10: index):
//|     %11 = "tensor.from_elements"(%9, %10) : (index, index) -> tensor<67108864xindex>
//|     "func.return"(%11) : (tensor<67108864xindex>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
