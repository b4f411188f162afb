// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.pad: new undefined behaviour for linalg.generic, linalg.index, tensor.extract (loop-index)
// KIND: miscompile
// BLAME: structured.pad
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/padding, seed 2, batch 83, case 254
// OUTPUT: 22.1.8 with assertions=783f90b7, 22.1.8=783f90b7
// CAUSE: miscompile | structured.pad | needs=loop-index ops=linalg.structured,tensor.extract | undefined
// FORMAT: 2
//
// new undefined behaviour: tensor.extract is out of bounds
// input %arg0: tensor<1xi32> = [4]
// input %arg1: tensor<1xi32> = [1]
// expected result 0 = [4]

#map = affine_map<(d0) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : tensor<1xi32>) {
    ^bb0(%out: i32):
      %1 = linalg.index 0 : index
      %extracted = tensor.extract %arg0[%1] : tensor<1xi32>
      linalg.yield %extracted : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %1 tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %padded, %pad, %copy = transform.structured.pad %tiled_linalg_op {padding_dimensions = [0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.pad: new undefined behaviour for linalg.generic, linalg.index, tensor.extract (loop-index)
//| // KIND: miscompile
//| // BLAME: structured.pad
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/padding, seed 301, batch 40, case 16
//| // OUTPUT: 22.1.8 with assertions=7ac2cbbb, 22.1.8=7ac2cbbb
//| // CAUSE: miscompile | structured.pad | needs=loop-index ops=linalg.structured,tensor.extract | undefined
//| // FORMAT: 2
//| //
//| // new undefined behaviour: tensor.extract is out of bounds
//| // input %arg0: tensor<2x3xf32> = [[-2.0, 4.0, 2.0], [0.0, -2.0, -2.0]]
//| // input %arg1: tensor<3xf32> = [0.0, 0.0, 1.0]
//| // expected result 0 = [[0.0, 0.0, 1.0], [0.0, 0.0, 1.0]]
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<2x3xf32>, %arg2: tensor<3xf32>):
//|     %3 = "linalg.generic"(%arg1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
//|     ^bb0(%arg3: f32):
//|       %4 = "linalg.index"() <{dim = 1 : i64}> : () -> index
//|       %5 = "tensor.extract"(%arg2, %4) : (tensor<3xf32>, index) -> f32
//|       "linalg.yield"(%5) : (f32) -> ()
//|     }) : (tensor<2x3xf32>) -> tensor<2x3xf32>
//|     "func.return"(%3) : (tensor<2x3xf32>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["func.return"]}> : (!transform.any_op) -> !transform.any_op
//|     %1 = "transform.get_producer_of_operand"(%0) <{operand_number = 0 : i64}> : (!transform.any_op) -> !transform.any_op
//|     %2:3 = "transform.structured.pad"(%1) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [1, 1, 0, 0], padding_dimensions = [1], padding_values = [], static_pad_to_multiple_of = array<i64: 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
