// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: loop.hoist_loop_invariant_subsets: wrong result for scf.for, vector.transfer_read, vector.transfer_write
// KIND: miscompile
// BLAME: loop.hoist_loop_invariant_subsets
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: linalg/loop-scripts, seed 11, batch 53, case 544
// OUTPUT: 22.1.8 with assertions=15cfe4e9, 22.1.8=15cfe4e9
// CAUSE: miscompile | loop.hoist_loop_invariant_subsets | needs=nothing untested=boolean,mask ops=scf.for,vector.transfer_read,vector.transfer_write | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x3xf32> = [[0.0, -2.0, 0.0], [-1.0, 0.0, 0.0]]
// input %arg1: vector<2x3xi1> = [[0, 0, 1], [0, 0, 1]]
// input %arg2: f32 = 0.0
// input %arg3: index = 0
// input %arg4: index = 0
// input %arg5: index = 0
// input %arg6: index = 0
// input %arg7: index = 2
// expected result 0 = [[0.0, -2.0, 0.0], [-1.0, 0.0, 0.0]]
// actual   result 0 = [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
// first difference at [0, 1]: expected -2.0, actual 0.0
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x3xf32>, %arg1: vector<2x3xi1>, %arg2: f32, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index) -> tensor<2x3xf32> {
    %0 = scf.for %arg8 = %arg3 to %arg6 step %arg7 iter_args(%arg9 = %arg0) -> (tensor<2x3xf32>) {
      %1 = vector.transfer_read %arg9[%arg4, %arg5], %arg2, %arg1 {in_bounds = [false, true]} : tensor<2x3xf32>, vector<2x3xf32>
      %2 = vector.transfer_write %1, %arg9[%arg4, %arg5] {in_bounds = [false, true]} : vector<2x3xf32>, tensor<2x3xf32>
      scf.yield %2 : tensor<2x3xf32>
    }
    return %0 : tensor<2x3xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.loop.hoist_loop_invariant_subsets %1 : !transform.any_op
    transform.yield 
  }
}
