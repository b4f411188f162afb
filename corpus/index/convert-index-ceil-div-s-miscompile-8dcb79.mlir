// RUN: mlir-opt %s --convert-index-to-llvm | mlir-difftest compare %s -
//
// TITLE: ConvertIndexCeilDivS: wrong result for index.ceildivs (extreme-value, negative-value)
// KIND: miscompile
// BLAME: convert-index-to-llvm: ConvertIndexCeilDivS
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/index, seed 3, batch 3, case 36
// OUTPUT: 22.1.8 with assertions=2f0bf13a, 22.1.8=2f0bf13a
// CAUSE: miscompile | ConvertIndexCeilDivS | needs=extreme-value,negative-value ops=index.ceildivs | value
// FORMAT: 2
//
// result 0 has a wrong value
// input %arg0: index = -9223372036854775808
// input %arg1: index = 3
// expected result 0 = -3074457345618258602
// actual   result 0 = 3074457345618258602
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "index.ceildivs"(%arg0, %arg1) : (index, index) -> index
    "func.return"(%0) : (index) -> ()
  }) : () -> ()
}) : () -> ()
