// RUN: mlir-opt %s
//
// TITLE: verifier of vector.transfer_read: SIGFPE in vector::TransferReadOp::verify (rare-type)
// KIND: crash
// BLAME: verifier of vector.transfer_read
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 27, case 367
// CAUSE: crash | verifier of vector.transfer_read | needs=rare-type ops=vector.transfer_read | SIGFPE in vector::TransferReadOp::verify
// CAUSE: crash | verifier of vector.transfer_read | needs=rare-type ops=vector.transfer_read | SIGFPE
// FORMAT: 2
//
// SIGFPE in vector::TransferReadOp::verify

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2xi0>, i0, index, index) -> vector<2x2xi0>, sym_name = "f"}> ({
  ^bb0(%a0: tensor<2x2xi0>, %n2: i0, %n3: index, %n4: index):
    %11 = "vector.transfer_read"(%a0, %n3, %n4, %n2) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<2x2xi0>, index, index, i0) -> vector<2x2xi0>
    "func.return"(%11) : (vector<2x2xi0>) -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: VectorizationPattern: SIGFPE in vector::TransferReadOp::verify for tensor.insert_slice (rare-type)
//| // KIND: crash
//| // BLAME: structured.vectorize_children_and_apply_patterns: VectorizationPattern
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: variants/linalg, seed 62, batch 270, case 40
//| // CAUSE: crash | VectorizationPattern | needs=rare-type untested=stride ops=tensor.insert_slice | SIGFPE in vector::TransferReadOp::verify
//| // FORMAT: 2
//| //
//| // SIGFPE in vector::TransferReadOp::verify
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2x2xi0>, %arg1: tensor<6x2xi0>) -> tensor<6x2xi0> {
//|     %inserted_slice = tensor.insert_slice %arg0 into %arg1[5, 0] [2, 2] [-1, 1] : tensor<2x2xi0> into tensor<6x2xi0>
//|     return %inserted_slice : tensor<6x2xi0>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }
