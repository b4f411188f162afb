// RUN: mlir-opt %s --canonicalize --mlir-print-op-generic > %t && mlir-opt %s --canonicalize | mlir-opt --mlir-print-op-generic | diff %t -
//
// TITLE: SimplifyAffineOp: invalid output for affine.apply (extreme-value, negative-value)
// KIND: invalid-output
// BLAME: canonicalize: SimplifyAffineOp
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: linalg/indexing, seed 42, batch 239, case 1087
// CAUSE: invalid-output | SimplifyAffineOp | needs=extreme-value,negative-value ops=affine.apply | constant too large for T
// FORMAT: 2
//
// after the output is printed and parsed back: constant too large for index

"builtin.module"() ({
  "func.func"() <{function_type = (index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "index.constant"() <{value = -9223372036854775808 : index}> : () -> index
    %1 = "affine.apply"(%0, %arg0) <{map = affine_map<()[s0, s1] -> (s0 + s1)>}> : (index, index) -> index
    "func.return"(%1) : (index) -> ()
  }) : () -> ()
}) : () -> ()
