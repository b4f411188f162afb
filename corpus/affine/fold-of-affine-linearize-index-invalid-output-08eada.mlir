// RUN: mlir-opt %s --canonicalize=top-down=false
//
// TITLE: fold of affine.linearize_index: SIGSEGV (extreme-value, negative-value)
// KIND: crash
// BLAME: canonicalize: fold of affine.linearize_index
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/indexing, seed 7, batch 117, case 1119
// CAUSE: crash | fold of affine.linearize_index | needs=extreme-value,negative-value ops=affine.linearize_index | SIGSEGV
// CAUSE: assert | fold of affine.linearize_index | needs=extreme-value,negative-value ops=affine.linearize_index frame=libMLIR.so+bd6 | assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
// CAUSE: crash | fold of affine.linearize_index | needs=extreme-value,negative-value ops=affine.linearize_index frame=getConstantAPIntValue | SIGSEGV in getConstantAPIntValue
// FORMAT: 2
//
// SIGSEGV

"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, index, index) -> index, sym_name = "f"}> ({
  ^bb0(%1: index, %2: index, %3: index, %4: index, %5: index):
    %6 = "arith.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %7 = "affine.linearize_index"(%1, %2, %3, %4, %5, %6) <{disjoint, operandSegmentSizes = array<i32: 4, 2>, static_basis = array<i64: -9223372036854775808, -9223372036854775808, 2>}> : (index, index, index, index, index, index) -> index
    "func.return"(%7) : (index) -> ()
  }) : () -> ()
}) : () -> ()
