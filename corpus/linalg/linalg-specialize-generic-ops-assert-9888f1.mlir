// RUN: mlir-opt %s --linalg-specialize-generic-ops
//
// TITLE: LinalgSpecializationPattern: unreachable code in LinalgOps.cpp: unsupported non numeric type for arith.addi, arith.muli, linalg.generic
// KIND: assert
// BLAME: linalg-specialize-generic-ops: LinalgSpecializationPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/morphing, seed 3, batch 73, case 1086
// CAUSE: assert | LinalgSpecializationPattern | needs=nothing ops=arith.muli,linalg.reduction,linalg.structured frame=linalg::MatmulOp::regionBuilder | unreachable code in LinalgOps.cpp: unsupported non numeric type
// CAUSE: crash | LinalgSpecializationPattern | needs=nothing ops=arith.muli,linalg.reduction,linalg.structured | SIGSEGV
// FORMAT: 2
//
// unreachable code in LinalgOps.cpp: unsupported non numeric type

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<2x2xindex>, %arg1: tensor<2x2xindex>) -> tensor<2x2xindex> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2xindex>, tensor<2x2xindex>) outs(%arg1 : tensor<2x2xindex>) {
  ^bb0(%in: index, %in_0: index, %out: index):
    %1 = arith.muli %in, %in_0 : index
    %2 = arith.addi %out, %1 : index
    linalg.yield %2 : index
  } -> tensor<2x2xindex>
  return %0 : tensor<2x2xindex>
}
