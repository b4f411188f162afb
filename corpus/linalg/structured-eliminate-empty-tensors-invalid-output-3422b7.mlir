// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: structured.eliminate_empty_tensors: invalid output for linalg.generic, scf.if, tensor.empty
// KIND: invalid-output
// BLAME: structured.eliminate_empty_tensors
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 3, batch 67, case 101
// CAUSE: invalid-output | structured.eliminate_empty_tensors | needs=nothing untested=boolean ops=linalg.structured,scf.if | operand #N does not dominate this use
// FORMAT: 2
//
// operand #0 does not dominate this use

#map = affine_map<(d0) -> (d0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2xi32>, %arg1: i1) -> tensor<2xi32> {
    %0 = scf.if %arg1 -> (tensor<2xi32>) {
      %2 = tensor.empty() : tensor<2xi32>
      scf.yield %2 : tensor<2xi32>
    } else {
      scf.yield %arg0 : tensor<2xi32>
    }
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%0 : tensor<2xi32>) outs(%arg0 : tensor<2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    transform.structured.eliminate_empty_tensors %arg0 : !transform.any_op
    transform.yield 
  }
}
