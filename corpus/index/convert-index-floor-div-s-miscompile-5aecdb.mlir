// RUN: mlir-opt %s --convert-index-to-llvm | mlir-difftest compare %s -
//
// TITLE: ConvertIndexFloorDivS: new undefined behaviour for index.floordivs (extreme-value, negative-value)
// KIND: miscompile
// BLAME: convert-index-to-llvm: ConvertIndexFloorDivS
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/index, seed 3, batch 19, case 204
// OUTPUT: 22.1.8 with assertions=dd1b14a6, 22.1.8=dd1b14a6
// CAUSE: miscompile | ConvertIndexFloorDivS | needs=extreme-value,negative-value ops=index.floordivs | undefined
// FORMAT: 2
//
// new undefined behaviour: llvm.sdiv divides by zero or overflows
// input %arg0: index = -9223372036854775807
// expected result 0 = 9223372036854775807

"builtin.module"() ({
  "func.func"() <{function_type = (index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "index.constant"() <{value = -1 : index}> : () -> index
    %1 = "index.floordivs"(%arg0, %0) : (index, index) -> index
    "func.return"(%1) : (index) -> ()
  }) : () -> ()
}) : () -> ()
