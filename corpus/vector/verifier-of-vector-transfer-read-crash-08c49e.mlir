// RUN: mlir-opt %s
//
// TITLE: verifier of vector.transfer_read: neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN:N> in DataLayout::getTypeSizeInBits (quantized)
// KIND: crash
// BLAME: verifier of vector.transfer_read
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: variants/linalg, seed 1, batch 75, case 134
// CAUSE: crash | verifier of vector.transfer_read | needs=quantized ops=vector.transfer_read frame=libMLIR.so+284 | neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN:N> in DataLayout::getTypeSizeInBits
// CAUSE: crash | verifier of vector.transfer_read | needs=quantized ops=vector.transfer_read frame=libMLIR.so.22.1+c7e | neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN:N> in DataLayout::getTypeSizeInBits
// CAUSE: crash | verifier of vector.transfer_read | needs=quantized ops=vector.transfer_read | neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN:N>
// FORMAT: 2
//
// neither the scoping op nor the type class provide data layout information for !quant.uniform<T:N.NeN:N> in DataLayout::getTypeSizeInBits

"builtin.module"() ({
  "func.func"() <{function_type = (index, tensor<2x2x!quant.uniform<i8:f32, 5.000000e-01:3>>, i8, index) -> vector<1x2xi8>, sym_name = "f"}> ({
  ^bb0(%a2: index, %a3: tensor<2x2x!quant.uniform<i8:f32, 5.000000e-01:3>>, %a4: i8, %6: index):
    %9 = "vector.transfer_read"(%a3, %a2, %6, %a4) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<2x2x!quant.uniform<i8:f32, 5.000000e-01:3>>, index, index, i8) -> vector<1x2xi8>
    "func.return"(%9) : (vector<1x2xi8>) -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
