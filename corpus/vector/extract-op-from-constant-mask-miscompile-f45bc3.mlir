// RUN: mlir-opt %s --canonicalize=top-down=false | mlir-difftest compare %s -
//
// TITLE: ExtractOpFromConstantMask: wrong result for vector.constant_mask, vector.extract
// KIND: miscompile
// BLAME: canonicalize: ExtractOpFromConstantMask
// AFFECTS: 24.0.0git
// ORIGIN: vector/folding, seed 1, batch 223, case 1112
// CAUSE: miscompile | ExtractOpFromConstantMask | needs=nothing untested=boolean,rank-0 ops=vector.constant_mask,vector.extract | value
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = 0
// actual   result 0 = 1

func.func @f() -> i1 {
  %0 = vector.constant_mask [0] : vector<i1>
  %1 = vector.extract %0[] : i1 from vector<i1>
  return %1 : i1
}
