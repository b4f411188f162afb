// RUN: mlir-opt %s
//
// TITLE: verifier of vector.transfer_write: neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN> in DataLayout::getTypeSizeInBits (quantized)
// KIND: crash
// BLAME: verifier of vector.transfer_write
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 42, batch 81, case 127
// CAUSE: crash | verifier of vector.transfer_write | needs=quantized ops=vector.transfer_write frame=libMLIR.so+284 | neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN> in DataLayout::getTypeSizeInBits
// CAUSE: crash | verifier of vector.transfer_write | needs=quantized ops=vector.transfer_write frame=libMLIR.so.22.1+c7e | neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN> in DataLayout::getTypeSizeInBits
// CAUSE: crash | verifier of vector.transfer_write | needs=quantized ops=vector.transfer_write | neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN>
// FORMAT: 2
//
// neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN> in DataLayout::getTypeSizeInBits

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x2x2x!quant.uniform<i16:f32, 5.000000e-01>>, index, vector<1xi16>, index, index) -> tensor<2x2x2x!quant.uniform<i16:f32, 5.000000e-01>>, sym_name = "f"}> ({
  ^bb0(%a0: tensor<2x2x2x!quant.uniform<i16:f32, 5.000000e-01>>, %a1: index, %a2: vector<1xi16>, %2: index, %3: index):
    %4 = "vector.transfer_write"(%a2, %a0, %a1, %2, %3) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 3, 0>, permutation_map = affine_map<(d0, d1, d2) -> (d2)>}> : (vector<1xi16>, tensor<2x2x2x!quant.uniform<i16:f32, 5.000000e-01>>, index, index, index) -> tensor<2x2x2x!quant.uniform<i16:f32, 5.000000e-01>>
    "func.return"(%4) : (tensor<2x2x2x!quant.uniform<i16:f32, 5.000000e-01>>) -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()

// WITNESS: mlir-opt %s
//| //
//| // TITLE: verifier of vector.transfer_write: neither the scoping op nor the type class provide data layout information for !quant.uniform<uN:N.NeN:N> in DataLayout::getTypeSizeInBits (quantized, signedness)
//| // KIND: crash
//| // BLAME: verifier of vector.transfer_write
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: variants/linalg, seed 51, batch 8, case 123
//| // CAUSE: crash | verifier of vector.transfer_write | needs=quantized,signedness ops=vector.transfer_write frame=libMLIR.so+284 | neither the scoping op nor the type class provide data layout information for !quant.uniform<uN:N.NeN:N> in DataLayout::getTypeSizeInBits
//| // CAUSE: crash | verifier of vector.transfer_write | needs=quantized,signedness ops=vector.transfer_write frame=libMLIR.so.22.1+c7e | neither the scoping op nor the type class provide data layout information for !quant.uniform<uN:N.NeN:N> in DataLayout::getTypeSizeInBits
//| // CAUSE: crash | verifier of vector.transfer_write | needs=quantized,signedness ops=vector.transfer_write | neither the scoping op nor the type class provide data layout information for !quant.uniform<uN:N.NeN:N>
//| // FORMAT: 2
//| //
//| // neither the scoping op nor the type class provide data layout information for !quant.uniform<uN:N.NeN:N> in DataLayout::getTypeSizeInBits
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (vector<2x1x1xui8>, tensor<2x1x1x!quant.uniform<u8:f32, 2.500000e-01:128>>, index, index, index) -> tensor<2x1x1x!quant.uniform<u8:f32, 2.500000e-01:128>>, sym_name = "f"}> ({
//|   ^bb0(%a0: vector<2x1x1xui8>, %n0: tensor<2x1x1x!quant.uniform<u8:f32, 2.500000e-01:128>>, %2: index, %3: index, %4: index):
//|     %10 = "vector.transfer_write"(%a0, %n0, %2, %3, %4) <{in_bounds = [true, true, true], operandSegmentSizes = array<i32: 1, 1, 3, 0>, permutation_map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>}> : (vector<2x1x1xui8>, tensor<2x1x1x!quant.uniform<u8:f32, 2.500000e-01:128>>, index, index, index) -> tensor<2x1x1x!quant.uniform<u8:f32, 2.500000e-01:128>>
//|     "func.return"(%10) : (tensor<2x1x1x!quant.uniform<u8:f32, 2.500000e-01:128>>) -> ()
//|   }) : () -> ()
//| }) : () -> ()
