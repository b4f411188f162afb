// RUN: mlir-opt %s | mlir-opt
//
// TITLE: printer of cf.switch: assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt for cf.br
// KIND: assert
// BLAME: printer of cf.switch
// AFFECTS: 22.1.8 with assertions
// UPSTREAM: llvm/llvm-project#225658
// ORIGIN: linalg/branching, seed 3, batch 434, case 1082
// CAUSE: assert | printer of cf.switch | needs=nothing ops=cf.branch | assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt
// FORMAT: 2
//
// after the output is printed and parsed back: assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt

"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%1: i32, %a1: i32, %4: i32):
    "cf.switch"(%a1, %1, %1, %4, %1, %1)[^bb1, ^bb2, ^bb2] <{case_operand_segments = array<i32: 2, 2>, case_values = dense<[0, -1]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 1, 4>}> : (i32, i32, i32, i32, i32, i32) -> ()
  ^bb1(%b6_0: i32):
    "cf.br"(%b6_0, %1)[^bb2] : (i32, i32) -> ()
  ^bb2(%b8_0: i32, %b8_1: i32):
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// WITNESS: mlir-opt %s | mlir-opt
//| //
//| // TITLE: printer of cf.cond_br: assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt for cf.br, cf.switch
//| // KIND: assert
//| // BLAME: printer of cf.cond_br
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: linalg/branching, seed 42, batch 48, case 261
//| // CAUSE: assert | printer of cf.cond_br | needs=nothing untested=boolean ops=cf.branch | assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt
//| // CAUSE: assert | printer of cf.cond_br | needs=nothing untested=boolean ops=cf.branch frame=libMLIR.so+904 | assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt
//| // FORMAT: 2
//| //
//| // after the output is printed and parsed back: assertion 'Value is not an N-bit signed value' in llvm::APInt::APInt
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = (i1, i32, i32, i32, i32) -> (), sym_name = "f"}> ({
//|   ^bb0(%3: i1, %1: i32, %b18_0: i32, %b18_1: i32, %b18_2: i32):
//|     "cf.cond_br"(%3)[^bb1, ^bb4] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
//|   ^bb1:
//|     "cf.switch"(%1, %b18_0, %b18_1, %b18_2, %b18_0, %b18_1, %b18_2, %b18_0, %b18_1, %b18_2)[^bb2, ^bb2, ^bb2] <{case_operand_segments = array<i32: 3, 3>, case_values = dense<[-1, 1]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 3, 6>}> : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
//|   ^bb2(%b19_0: i32, %b19_1: i32, %b19_2: i32):
//|     "cf.br"()[^bb1] : () -> ()
//|   ^bb4:
//|     "func.return"() : () -> ()
//|   }) : () -> ()
//| }) : () -> ()
