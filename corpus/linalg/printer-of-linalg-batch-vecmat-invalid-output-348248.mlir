// RUN: mlir-opt %s --mlir-print-op-generic > %t && mlir-opt %s | mlir-opt --mlir-print-op-generic | diff %t -
//
// TITLE: printer of linalg.batch_vecmat: invalid output for arith.addi, arith.muli
// KIND: invalid-output
// BLAME: printer of linalg.batch_vecmat
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 62, batch 225, case 381
// CAUSE: invalid-output | printer of linalg.batch_vecmat | needs=nothing ops=linalg.reduction,linalg.structured | custom op 'linalg.batch_vecmat' Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got 'T' and 'T'
// FORMAT: 2
//
// after the output is printed and parsed back: custom op 'linalg.batch_vecmat' Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got 'index' and 'index'

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1xindex>, tensor<1x1xindex>) -> tensor<1x1xindex>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1x1xindex>, %6: tensor<1x1xindex>):
    %7 = "linalg.batch_vecmat"(%6, %arg1, %6) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      %8 = "arith.muli"(%arg2, %arg3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %9 = "arith.addi"(%arg4, %8) : (index, index) -> index
      "linalg.yield"(%9) : (index) -> ()
    }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>]} : (tensor<1x1xindex>, tensor<1x1x1xindex>, tensor<1x1xindex>) -> tensor<1x1xindex>
    "func.return"(%7) : (tensor<1x1xindex>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
