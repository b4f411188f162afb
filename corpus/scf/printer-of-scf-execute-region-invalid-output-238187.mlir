// RUN: mlir-opt %s --mlir-print-op-generic > %t && mlir-opt %s | mlir-opt --mlir-print-op-generic | diff %t -
//
// TITLE: printer of scf.execute_region: invalid output for cf.br, cf.cond_br, cf.switch
// KIND: invalid-output
// BLAME: printer of scf.execute_region
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/functions, seed 41, batch 162, case 832
// CAUSE: invalid-output | printer of scf.execute_region | needs=nothing untested=boolean ops=cf.branch,scf.execute_region | result number not allowed in argument list
// FORMAT: 2
//
// after the output is printed and parsed back: result number not allowed in argument list

"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32, i32, i32, i1, i32, i32, i32, i32, i1, i32, i32, i32, i32, i32, i1, i32, i1, i32, i32, i32, i32) -> i32, sym_name = "f"}> ({
  ^bb0(%a0: i1, %a3: i32, %a4: i32, %a8: i32, %18: i1, %20: i32, %15: i32, %16: i32, %17: i32, %24: i1, %26: i32, %32: i32, %34: i32, %37: i32, %40: i32, %60: i1, %58: i32, %64: i1, %66: i32, %63: i32, %4: i32, %5: i32):
    %39:3 = "scf.execute_region"() ({
    ^bb0:
      "cf.cond_br"(%a0, %4, %5, %4, %4, %4, %5)[^bb5, ^bb1] <{operandSegmentSizes = array<i32: 1, 3, 3>}> : (i1, i32, i32, i32, i32, i32, i32) -> ()
    ^bb1(%b7_0: i32, %b7_1: i32, %b7_2: i32):
      "cf.cond_br"(%18, %20, %15, %16, %20, %b7_1, %17)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 3, 3>}> : (i1, i32, i32, i32, i32, i32, i32) -> ()
    ^bb2(%b21_0: i32, %b21_1: i32, %b21_2: i32):
      "cf.cond_br"(%24, %26, %a3, %b21_2, %26)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 3, 1>}> : (i1, i32, i32, i32, i32) -> ()
    ^bb3(%b27_0: i32):
      "cf.br"(%b27_0, %5, %a4)[^bb4] : (i32, i32, i32) -> ()
    ^bb4(%b29_0: i32, %b29_1: i32, %b29_2: i32):
      "cf.br"(%b29_0, %b29_0, %32)[^bb5] : (i32, i32, i32) -> ()
    ^bb5(%b33_0: i32, %b33_1: i32, %b33_2: i32):
      "scf.yield"(%b33_0, %34, %37) : (i32, i32, i32) -> ()
    }) : () -> (i32, i32, i32)
    %70 = "scf.execute_region"() ({
    ^bb0:
      "cf.br"(%40)[^bb1] : (i32) -> ()
    ^bb1(%b42_0: i32):
      "cf.switch"(%a8, %b42_0, %39#1, %b42_0, %b42_0, %39#0)[^bb2, ^bb4, ^bb3] <{case_operand_segments = array<i32: 1, 2>, case_values = dense<[-1, 0]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 2, 3>}> : (i32, i32, i32, i32, i32, i32) -> ()
    ^bb2(%b43_0: i32, %b43_1: i32):
      "cf.cond_br"(%60, %b43_0, %58, %b43_0)[^bb3, ^bb4] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, i32, i32, i32) -> ()
    ^bb3(%b61_0: i32, %b61_1: i32):
      "cf.switch"(%a8, %b61_0, %b61_0, %b61_0)[^bb5, ^bb4, ^bb5] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[2, 1]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, i32, i32, i32) -> ()
    ^bb4(%b62_0: i32):
      "cf.cond_br"(%64, %66, %63, %66)[^bb3, ^bb5] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, i32, i32, i32) -> ()
    ^bb5(%b67_0: i32):
      "scf.yield"(%b67_0) : (i32) -> ()
    }) : () -> i32
    "func.return"(%70) : (i32) -> ()
  }) : () -> ()
}) : () -> ()
