// RUN: mlir-opt %s --mlir-print-op-generic > %t && mlir-opt %s | mlir-opt --mlir-print-op-generic | diff %t -
//
// TITLE: printer of vector.outerproduct: invalid output (combining-kind)
// KIND: invalid-output
// BLAME: printer of vector.outerproduct
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: vector/folding, seed 61, batch 99, case 831
// CAUSE: invalid-output | printer of vector.outerproduct | needs=combining-kind ops=vector.outerproduct | vector.outerproduct loses attribute kind
// FORMAT: 2
//
// after the output is printed and parsed back: attribute kind of vector.outerproduct changes from #vector.kind<minimumf> to #vector.kind<add>

"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xf32>, vector<1xf32>) -> vector<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%1: vector<1xf32>, %7: vector<1xf32>):
    %8 = "vector.outerproduct"(%1, %7) <{kind = #vector.kind<minimumf>}> : (vector<1xf32>, vector<1xf32>) -> vector<1x1xf32>
    "func.return"(%8) : (vector<1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()
