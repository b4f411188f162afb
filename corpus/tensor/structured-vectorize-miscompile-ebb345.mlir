// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.vectorize: wrong result for tensor.pad
// KIND: miscompile
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#175869
// ORIGIN: linalg/layouts, seed 1, batch 28, case 102
// OUTPUT: 22.1.8 with assertions=1b4bf94e, 22.1.8=1b4bf94e
// CAUSE: miscompile | structured.vectorize | needs=nothing untested=unit-dim ops=tensor.pad | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<1x2xi32> = [[2, 3]]
// input %arg1: i32 = 1
// expected result 0 = [[1, 1, 2, 3, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]
// actual   result 0 = [[2, 3, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]
// first difference at [0, 0]: expected 1, actual 2

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<1x2xi32>, %arg1: i32) -> tensor<3x5xi32> {
    %padded = tensor.pad %arg0 low[0, 2] high[2, 1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : i32
    } : tensor<1x2xi32> to tensor<3x5xi32>
    return %padded : tensor<3x5xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %1 vector_sizes [4, 5] : !transform.any_op
    transform.yield 
  }
}

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//| //
//| // TITLE: structured.vectorize: new poison for arith.divui, linalg.div_unsigned
//| // KIND: miscompile
//| // BLAME: structured.vectorize
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/vectorizing, seed 11, batch 21, case 99
//| // OUTPUT: 22.1.8 with assertions=cc02546c, 22.1.8=cc02546c
//| // CAUSE: miscompile | structured.vectorize | needs=nothing ops=linalg.structured | poison
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divui depends on poison
//| // input %arg0: tensor<2xi32> = [2, 3]
//| // input %arg1: tensor<2xi32> = [1, 3]
//| // input %arg2: tensor<2xi32> = [-2, -4]
//| // expected result 0 = [0, 1]
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
//|     %0 = linalg.div_unsigned ins(%arg1, %arg0 : tensor<2xi32>, tensor<2xi32>) outs(%arg2 : tensor<2xi32>) -> tensor<2xi32>
//|     return %0 : tensor<2xi32>
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["linalg.div_unsigned"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     transform.structured.vectorize %0 vector_sizes [4] : !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --transform-interpreter | mlir-difftest compare %s - --mlir-opt=mlir-opt
//| //
//| // TITLE: structured.vectorize: new poison for arith.divsi, linalg.elementwise
//| // KIND: miscompile
//| // BLAME: structured.vectorize
//| // AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/vectorizing, seed 301, batch 19, case 51
//| // OUTPUT: 22.1.8 with assertions=a1267c3c, 22.1.8=a1267c3c
//| // CAUSE: miscompile | structured.vectorize | needs=nothing ops=linalg.structured | poison
//| // FORMAT: 2
//| //
//| // new undefined behaviour: arith.divsi depends on poison
//| // input %arg0: tensor<2x2x1xi16> = [[[1], [2]], [[3], [4]]]
//| // input %arg1: tensor<2x1xi16> = [[5], [6]]
//| // input %arg2: tensor<2x2x1xi16> = [[[7], [8]], [[9], [10]]]
//| // expected result 0 = [[[0], [0]], [[0], [0]]]
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (tensor<2x2x1xi16>, tensor<2x1xi16>, tensor<2x2x1xi16>) -> tensor<2x2x1xi16>, sym_name = "f"}> ({
//|   ^bb0(%arg1: tensor<2x2x1xi16>, %arg2: tensor<2x1xi16>, %arg3: tensor<2x2x1xi16>):
//|     %1 = "linalg.elementwise"(%arg2, %arg3, %arg1) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], kind = #linalg.elementwise_kind<div>, operandSegmentSizes = array<i32: 2, 1>}> ({
//|     ^bb0(%arg4: i16, %arg5: i16, %arg6: i16):
//|       %2 = "arith.divsi"(%arg4, %arg5) : (i16, i16) -> i16
//|       "linalg.yield"(%2) : (i16) -> ()
//|     }) : (tensor<2x1xi16>, tensor<2x2x1xi16>, tensor<2x2x1xi16>) -> tensor<2x2x1xi16>
//|     "func.return"(%1) : (tensor<2x2x1xi16>) -> ()
//|   }) : () -> ()
//|   "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
//|   ^bb0(%arg0: !transform.any_op):
//|     %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.elementwise"]}> : (!transform.any_op) -> !transform.any_op
//|     "transform.structured.vectorize"(%0) <{scalable_sizes = array<i1: false, false, true>, static_vector_sizes = array<i64: 2, 2, 4>, vectorize_nd_extract}> : (!transform.any_op) -> ()
//|     "transform.yield"() : () -> ()
//|   }) : () -> ()
//| }) {transform.with_named_sequence} : () -> ()
