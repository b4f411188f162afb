// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.split: assertion 'expected as many ivs as non-zero sizes' in linalg::computeAllSliceParameters for linalg.generic
// KIND: assert
// BLAME: structured.split
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 21.1.8
// ORIGIN: linalg/tiling, seed 21, batch 49, case 607
// CAUSE: assert | structured.split | needs=nothing ops=linalg.structured frame=linalg::computeAllSliceParameters | assertion 'expected as many ivs as non-zero sizes' in linalg::computeAllSliceParameters
// CAUSE: crash | structured.split | needs=nothing ops=linalg.structured frame=linalg::computeTileSizes | SIGSEGV in linalg::computeTileSizes
// CAUSE: crash | structured.split | needs=nothing ops=linalg.structured | SIGSEGV
// FORMAT: 2
//
// assertion 'expected as many ivs as non-zero sizes' in linalg::computeAllSliceParameters

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xf32>) -> tensor<2xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2xf32>):
    %3 = "linalg.generic"(%arg1) <{indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg2: f32):
      "linalg.yield"(%arg2) : (f32) -> ()
    }) : (tensor<2xf32>) -> tensor<2xf32>
    "func.return"(%3) : (tensor<2xf32>) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
    %1:2 = "transform.structured.continuous_tile_sizes"(%0) <{dimension = 0 : i64, target_size = 4 : i64}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %2 = "transform.structured.split"(%0, %1#1) <{dimension = 0 : i64, multiway, static_chunk_sizes = -9223372036854775808 : i64}> : (!transform.any_op, !transform.any_op) -> !transform.any_op
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
