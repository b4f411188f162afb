// RUN: mlir-opt %s --ownership-based-buffer-deallocation
//
// TITLE: ownership-based-buffer-deallocation: assertion 'lhsRegion == rhsRegion implies lhs == rhs' in bufferization::ValueComparator::operator for cf.br, cf.cond_br
// KIND: assert
// BLAME: ownership-based-buffer-deallocation
// AFFECTS: 22.1.8 with assertions
// ORIGIN: memory/deallocation, seed 1, batch 10, case 7
// CAUSE: assert | ownership-based-buffer-deallocation | needs=nothing untested=boolean ops=cf.branch frame=bufferization::ValueComparator::operator | assertion 'lhsRegion == rhsRegion implies lhs == rhs' in bufferization::ValueComparator::operator
// FORMAT: 2
//
// assertion 'lhsRegion == rhsRegion implies lhs == rhs' in bufferization::ValueComparator::operator

func.func @f(%arg0: i1, %arg1: i1, %arg2: memref<i32>, %arg3: memref<i32>, %arg4: memref<i32>, %arg5: memref<i32>) -> (memref<i32>, memref<i32>) {
  cf.cond_br %arg0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  cf.br ^bb3(%arg5 : memref<i32>)
^bb2:  // pred: ^bb0
  cf.br ^bb3(%arg4 : memref<i32>)
^bb3(%0: memref<i32>):  // 2 preds: ^bb1, ^bb2
  cf.br ^bb4
^bb4:  // pred: ^bb3
  cf.cond_br %arg1, ^bb5, ^bb6
^bb5:  // pred: ^bb4
  cf.br ^bb7(%arg2 : memref<i32>)
^bb6:  // pred: ^bb4
  cf.br ^bb7(%arg3 : memref<i32>)
^bb7(%1: memref<i32>):  // 2 preds: ^bb5, ^bb6
  cf.br ^bb8
^bb8:  // pred: ^bb7
  return %1, %0 : memref<i32>, memref<i32>
}
