// RUN: mlir-opt %s --transform-interpreter | mlir-difftest compare %s -
//
// TITLE: FoldAddIntoDest: wrong result for arith.addi, arith.muli, linalg.add, linalg.fill
// KIND: miscompile
// BLAME: apply_patterns.linalg.fold_add_into_dest: FoldAddIntoDest
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: variants/linalg, seed 62, batch 81, case 80
// OUTPUT: 22.1.8 with assertions=75ee59a9, 22.1.8=75ee59a9
// CAUSE: miscompile | FoldAddIntoDest | needs=nothing ops=linalg.reduction,linalg.structured,math.absi | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: tensor<2x2xi8> = [[-3, 0], [-1, 0]]
// input %arg1: tensor<2xi8> = [4, -4]
// input %arg2: tensor<2xi8> = [3, 2]
// input %arg3: tensor<2xi8> = [0, -4]
// input %arg4: tensor<2xi8> = [-2, -4]
// expected result 0 = [15, 6]
// actual   result 0 = [9, 2]
// first difference at [0]: expected 15, actual 9
// native execution: confirms the wrong value

#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<2xi8>, %arg3: tensor<2xi8>, %arg4: tensor<2xi8>) -> tensor<2xi8> {
    %c0_i8 = arith.constant 0 : i8
    %0 = linalg.fill ins(%c0_i8 : i8) outs(%arg3 : tensor<2xi8>) -> tensor<2xi8>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"]} ins(%arg0, %arg1 : tensor<2x2xi8>, tensor<2xi8>) outs(%0 : tensor<2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      %3 = arith.muli %in, %in_0 : i8
      %4 = arith.addi %out, %3 : i8
      %5 = math.absi %4 : i8
      linalg.yield %5 : i8
    } -> tensor<2xi8>
    %2 = linalg.add ins(%1, %arg2 : tensor<2xi8>, tensor<2xi8>) outs(%arg4 : tensor<2xi8>) -> tensor<2xi8>
    return %2 : tensor<2xi8>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.fold_add_into_dest
    } : !transform.any_op
    transform.yield 
  }
}
