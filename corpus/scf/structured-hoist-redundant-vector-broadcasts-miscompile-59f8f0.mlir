// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: structured.hoist_redundant_vector_broadcasts: wrong result for scf.for, vector.broadcast, vector.extract
// KIND: miscompile
// BLAME: structured.hoist_redundant_vector_broadcasts
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
// ORIGIN: linalg/loop-scripts, seed 1, batch 128, case 530
// OUTPUT: 22.1.8 with assertions=5a99c1d9, 22.1.8=5a99c1d9
// CAUSE: miscompile | structured.hoist_redundant_vector_broadcasts | needs=nothing ops=scf.for,vector.broadcast,vector.extract | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: vector<1x2xi32> = [[2, 1]]
// input %arg1: index = 2
// input %arg2: index = 1
// input %arg3: index = 3
// expected result 0 = [[2, 1]]
// actual   result 0 = [[2, 2]]
// first difference at [0, 1]: expected 1, actual 2
// native execution: confirms the wrong value

module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: vector<1x2xi32>, %arg1: index, %arg2: index, %arg3: index) -> vector<1x2xi32> {
    %0 = scf.for %arg4 = %arg1 to %arg2 step %arg3 iter_args(%arg5 = %arg0) -> (vector<1x2xi32>) {
      %1 = vector.extract %arg5[0, 0] : i32 from vector<1x2xi32>
      %2 = vector.broadcast %1 : i32 to vector<1x2xi32>
      scf.yield %2 : vector<1x2xi32>
    }
    return %0 : vector<1x2xi32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.hoist_redundant_vector_broadcasts %arg0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
