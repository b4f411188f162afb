// RUN: mlir-opt %s
//
// TITLE: verifier of vector.transfer_write: SIGFPE in vector::TransferWriteOp::verify (rare-type)
// KIND: crash
// BLAME: verifier of vector.transfer_write
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 51, batch 27, case 281
// CAUSE: crash | verifier of vector.transfer_write | needs=rare-type ops=vector.transfer_write | SIGFPE in vector::TransferWriteOp::verify
// CAUSE: crash | verifier of vector.transfer_write | needs=rare-type ops=vector.transfer_write | SIGFPE
// FORMAT: 2
//
// SIGFPE in vector::TransferWriteOp::verify

"builtin.module"() ({
  "func.func"() <{function_type = (index, vector<3xi0>, tensor<2xi0>) -> tensor<2xi0>, sym_name = "f"}> ({
  ^bb0(%n2: index, %n3: vector<3xi0>, %6: tensor<2xi0>):
    %9 = "vector.transfer_write"(%n3, %6, %n2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<3xi0>, tensor<2xi0>, index) -> tensor<2xi0>
    "func.return"(%9) : (tensor<2xi0>) -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s
//| //
//| // TITLE: verifier of tensor.insert_slice: SIGFPE in vector::TransferWriteOp::verify for tensor.extract_slice, vector.transfer_write (rare-type)
//| // KIND: crash
//| // BLAME: verifier of tensor.insert_slice
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/linalg, seed 62, batch 181, case 340
//| // CAUSE: crash | verifier of tensor.insert_slice | needs=rare-type ops=tensor.extract_slice,tensor.insert_slice,vector.transfer_write | SIGFPE in vector::TransferWriteOp::verify
//| // CAUSE: crash | verifier of tensor.insert_slice | needs=rare-type ops=tensor.extract_slice,tensor.insert_slice,vector.transfer_write | SIGFPE
//| // FORMAT: 2
//| //
//| // SIGFPE in vector::TransferWriteOp::verify
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (vector<1x3xi0>, index, index, tensor<3x3xi0>, tensor<3x3xi0>) -> tensor<3x3xi0>, sym_name = "f"}> ({
//|   ^bb0(%a1: vector<1x3xi0>, %n3: index, %n4: index, %n5: tensor<3x3xi0>, %14: tensor<3x3xi0>):
//|     %17 = "vector.transfer_write"(%a1, %14, %n3, %n4) <{in_bounds = [true, false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<1x3xi0>, tensor<3x3xi0>, index, index) -> tensor<3x3xi0>
//|     %18 = "tensor.extract_slice"(%17) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 2, 3>, static_strides = array<i64: 1, 1>}> : (tensor<3x3xi0>) -> tensor<2x3xi0>
//|     %20 = "tensor.insert_slice"(%18, %n5) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 1, 0>, static_sizes = array<i64: 2, 3>, static_strides = array<i64: 1, 1>}> : (tensor<2x3xi0>, tensor<3x3xi0>) -> tensor<3x3xi0>
//|     "func.return"(%20) : (tensor<3x3xi0>) -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
