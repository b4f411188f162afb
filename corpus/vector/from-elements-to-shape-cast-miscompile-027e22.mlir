// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: FromElementsToShapeCast: wrong result for vector.extract, vector.from_elements (dynamic-position)
// KIND: miscompile
// BLAME: canonicalize: FromElementsToShapeCast
// AFFECTS: 24.0.0git
// ORIGIN: vector/folding, seed 11, batch 215, case 1549
// CAUSE: miscompile | FromElementsToShapeCast | needs=dynamic-position untested=unit-dim ops=vector.extract,vector.from_elements | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = 1
// expected result 0 = [[10, 11, 12]]
// actual   result 0 = [[4, 5, 6]]
// first difference at [0, 0]: expected 10, actual 4

func.func @f(%arg0: index) -> vector<1x3xi8> {
  %cst = arith.constant dense<[[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]]> : vector<2x2x3xi8>
  %0 = vector.extract %cst[%arg0, 1] : vector<3xi8> from vector<2x2x3xi8>
  %1 = vector.extract %0[0] : i8 from vector<3xi8>
  %2 = vector.extract %0[1] : i8 from vector<3xi8>
  %3 = vector.extract %0[2] : i8 from vector<3xi8>
  %4 = vector.from_elements %1, %2, %3 : vector<1x3xi8>
  return %4 : vector<1x3xi8>
}

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: FromElementsToShapeCast: invalid output for vector.extract, vector.from_elements (dynamic-position)
//| // KIND: invalid-output
//| // BLAME: canonicalize: FromElementsToShapeCast
//| // AFFECTS: 24.0.0git
//| // ORIGIN: vector/folding, seed 1, batch 65, case 2317
//| // CAUSE: invalid-output | FromElementsToShapeCast | needs=dynamic-position ops=vector.extract,vector.from_elements | 'vector.extract' op mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only happen due to an inco
//| // FORMAT: 2
//| //
//| // 'vector.extract' op mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only happen due to an incorrect fold/rewrite
//|
//| func.func @f(%arg0: index, %arg1: vector<1x3x3xi32>) -> vector<3xi32> {
//|   %0 = vector.extract %arg1[0, %arg0] : vector<3xi32> from vector<1x3x3xi32>
//|   %1 = vector.extract %0[0] : i32 from vector<3xi32>
//|   %2 = vector.extract %0[1] : i32 from vector<3xi32>
//|   %3 = vector.extract %0[2] : i32 from vector<3xi32>
//|   %4 = vector.from_elements %1, %2, %3 : vector<3xi32>
//|   return %4 : vector<3xi32>
//| }

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: FromElementsToShapeCast: invalid output for vector.extract, vector.from_elements (dynamic-position)
//| // KIND: invalid-output
//| // BLAME: canonicalize: FromElementsToShapeCast
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
//| // ORIGIN: vector/folding, seed 21, batch 51, case 2137
//| // CAUSE: invalid-output | FromElementsToShapeCast | needs=dynamic-position untested=unit-dim ops=vector.extract,vector.from_elements | 'vector.extract' op mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only happen due to an inco
//| // FORMAT: 2
//| //
//| // 'vector.extract' op mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only happen due to an incorrect fold/rewrite
//|
//| func.func @f(%arg0: vector<2x2xf32>, %arg1: index) -> vector<2x1xf32> {
//|   %0 = vector.extract %arg0[%arg1, 0] : f32 from vector<2x2xf32>
//|   %1 = vector.extract %arg0[%arg1, 1] : f32 from vector<2x2xf32>
//|   %2 = vector.from_elements %0, %1 : vector<2x1xf32>
//|   return %2 : vector<2x1xf32>
//| }
