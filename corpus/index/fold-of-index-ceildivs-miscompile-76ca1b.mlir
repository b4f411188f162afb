// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of index.ceildivs: wrong result (extreme-value, negative-value)
// KIND: miscompile
// BLAME: canonicalize: fold of index.ceildivs
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// UPSTREAM: llvm/llvm-project#223127
// ORIGIN: linalg/indexing, seed 1, batch 192, case 526
// OUTPUT: 22.1.8 with assertions=5d79e9f2, 22.1.8=5d79e9f2
// CAUSE: miscompile | fold of index.ceildivs | needs=extreme-value,negative-value ops=index.ceildivs | value
// FORMAT: 2
//
// result 0 has a wrong value
// expected result 0 = -4611686018427387904
// actual   result 0 = 4611686018427387904
// native execution: confirms the wrong value

"builtin.module"() ({
  "func.func"() <{function_type = () -> index, sym_name = "f"}> ({
    %0 = "index.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %1 = "index.constant"() <{value = 2 : index}> : () -> index
    %2 = "index.ceildivs"(%0, %1) : (index, index) -> index
    "func.return"(%2) : (index) -> ()
  }) : () -> ()
}) : () -> ()
