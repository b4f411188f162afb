// RUN: mlir-opt %s --canonicalize
//
// TITLE: InsertSliceOpConstantArgumentFolder: SIGABRT in foldDynamicIndexList for tensor.insert_slice, ub.poison
// KIND: crash
// BLAME: canonicalize: InsertSliceOpConstantArgumentFolder
// AFFECTS: 22.1.8 with assertions
// ORIGIN: linalg/folding, seed 11, batch 13, case 222
// CAUSE: crash | InsertSliceOpConstantArgumentFolder | needs=nothing untested=dynamic-size,poison ops=tensor.insert_slice frame=foldDynamicIndexList | SIGABRT in foldDynamicIndexList
// FORMAT: 2
//
// SIGABRT in foldDynamicIndexList

func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>, %arg2: index) -> tensor<?xf32> {
  %0 = ub.poison : index
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[2] [%0] [%arg2] : tensor<?xf32> into tensor<?xf32>
  return %inserted_slice : tensor<?xf32>
}
