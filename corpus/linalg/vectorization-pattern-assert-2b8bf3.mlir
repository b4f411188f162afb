// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: VectorizationPattern: assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[] for arith.addi, arith.index_cast, linalg.generic, linalg.index (loop-index)
// KIND: assert
// BLAME: structured.vectorize_children_and_apply_patterns: VectorizationPattern
// AFFECTS: 22.1.8 with assertions, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/vectorizing, seed 1, batch 289, case 68
// CAUSE: assert | VectorizationPattern | needs=loop-index untested=rank-0 ops=linalg.reduction,linalg.structured | assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]
// CAUSE: invalid-output | VectorizationPattern | needs=loop-index untested=rank-0 ops=linalg.reduction,linalg.structured | 'vector.multi_reduction' op reduction dimension out of range: N
// FORMAT: 2
//
// assertion 'idx < size()' in llvm::SmallVectorTemplateCommon::operator[]

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<i8>, tensor<2x2xi8>) -> tensor<i8>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<i8>, %arg2: tensor<2x2xi8>):
    %1 = "linalg.generic"(%arg2, %arg1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i8, %arg4: i8):
      %2 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %3 = "arith.index_cast"(%2) : (index) -> i8
      %4 = "arith.addi"(%3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      "linalg.yield"(%4) : (i8) -> ()
    }) : (tensor<2x2xi8>, tensor<i8>) -> tensor<i8>
    "func.return"(%1) : (tensor<i8>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.vectorize_children_and_apply_patterns"(%arg0) <{vectorize_nd_extract, vectorize_padding}> : (!transform.any_op) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
