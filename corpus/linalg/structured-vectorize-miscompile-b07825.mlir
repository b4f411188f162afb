// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.vectorize: wrong result for arith.addi, linalg.generic, linalg.index, tensor.extract (loop-index)
// KIND: miscompile
// BLAME: structured.vectorize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vectorizing, seed 2, batch 122, case 130
// OUTPUT: 22.1.8 with assertions=77d045e7, 22.1.8=77d045e7
// CAUSE: miscompile | structured.vectorize | needs=loop-index ops=arith.addi,linalg.structured,tensor.extract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2xf32> = [-2.0, 4.0]
// input %arg1: tensor<3xf32> = [2.0, 0.0, -2.0]
// expected result 0 = [2.0, -2.0]
// actual   result 0 = [2.0, 0.0]
// first difference at [1]: expected -2.0, actual 0.0

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2xf32>, %arg2: tensor<3xf32>):
    %1 = "linalg.generic"(%arg1) <{indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg3: f32):
      %2 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %3 = "arith.addi"(%2, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %4 = "tensor.extract"(%arg2, %3) : (tensor<3xf32>, index) -> f32
      "linalg.yield"(%4) : (f32) -> ()
    }) : (tensor<2xf32>) -> tensor<2xf32>
    "func.return"(%1) : (tensor<2xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
    "transform.structured.vectorize"(%0) <{scalable_sizes = array<i1: false>, static_vector_sizes = array<i64: 5>, vectorize_nd_extract}> : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
