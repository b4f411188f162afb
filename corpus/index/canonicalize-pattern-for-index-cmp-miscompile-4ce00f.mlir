// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: canonicalization pattern for index.cmp: wrong result for index.sub
// KIND: miscompile
// BLAME: canonicalize: canonicalization pattern for index.cmp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#216042
// ORIGIN: linalg/indexing, seed 5, batch 69, case 333
// OUTPUT: 22.1.8 with assertions=0420f507, 22.1.8=0420f507
// CAUSE: miscompile | canonicalization pattern for index.cmp | needs=nothing untested=boolean ops=index.sub | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = 4
// input %arg1: index = 0
// expected result 0 = 1
// actual   result 0 = 0
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> i1, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "index.sub"(%arg1, %arg0) : (index, index) -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "index.cmp"(%1, %0) <{pred = #index<cmp_predicate ult>}> : (index, index) -> i1
    "func.return"(%2) : (i1) -> ()
  }) : () -> ()
}) : () -> ()
