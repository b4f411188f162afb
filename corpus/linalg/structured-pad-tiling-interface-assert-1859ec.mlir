// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.pad_tiling_interface: assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get for linalg.generic (computed-index)
// KIND: assert
// BLAME: structured.pad_tiling_interface
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/padding, seed 1, batch 47, case 193
// CAUSE: assert | structured.pad_tiling_interface | needs=computed-index ops=linalg.structured frame=libMLIR.so+2a6 | assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get
// CAUSE: invalid-output | structured.pad_tiling_interface | needs=computed-index ops=linalg.structured | 'linalg.generic' op unexpected result less than N at expression #N in (dN) -> (-dN + N)
// CAUSE: invalid-output | structured.pad_tiling_interface | needs=computed-index ops=linalg.structured | 'tensor.pad' op padding must be non-negative, got N
// CAUSE: invalid-output | structured.pad_tiling_interface | needs=nothing ops=linalg.structured | 'tensor.pad' op padding must be non-negative, got N
// FORMAT: 2
//
// assertion 'succeeded( ConcreteT::verifyInvariants(getDefaultDiagnosticEmitFn(ctx), args...))' in detail::StorageUserBase::get

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<3xf32>, tensor<3xf32>) outs(%arg2 : tensor<3xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad = transform.structured.pad_tiling_interface %0 to padding_sizes [2] pad_to_multiple_of : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: structured.pad_tiling_interface: invalid output for linalg.generic (computed-index)
//| // KIND: invalid-output
//| // BLAME: structured.pad_tiling_interface
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
//| // ORIGIN: linalg/padding, seed 1, batch 130, case 716
//| // CAUSE: invalid-output | structured.pad_tiling_interface | needs=computed-index untested=boolean,rank-0 ops=linalg.structured | 'linalg.generic' op inferred input/output operand #N has shape's dimension #N to be greater than or equal to N, but found N
//| // CAUSE: invalid-output | structured.pad_tiling_interface | needs=computed-index untested=boolean,rank-0 ops=linalg.structured | 'tensor.pad' op padding must be non-negative, got N
//| // FORMAT: 2
//| //
//| // 'linalg.generic' op inferred input/output operand #2 has shape's dimension #0 to be greater than or equal to 2, but found 1
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<i8>, tensor<3xi1>, tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<i8>, %arg2: tensor<3xi1>, %arg3: tensor<3xi8>, %arg4: tensor<3xi8>):
//|     %2 = "linalg.generic"(%arg1, %arg2, %arg3, %arg4) <{indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0 floordiv 2)>, affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 3, 1>}> ({
//|     ^bb0(%arg5: i8, %arg6: i1, %arg7: i8, %arg8: i8):
//|       "linalg.yield"(%arg8) : (i8) -> ()
//|     }) : (tensor<i8>, tensor<3xi1>, tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
//|     "func.return"(%2) : (tensor<3xi8>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
//|     %1:2 = "transform.structured.pad_tiling_interface"(%0) <{padding_values = [0 : i8, false, 0 : i8, 0 : i8], static_padding_sizes = array<i64: 0>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
