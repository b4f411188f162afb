// RUN: mlir-opt %s --transform-interpreter
//
// TITLE: loop.unroll: assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue for arith.ori, scf.for (negative-value, unsigned, wide-integer)
// KIND: assert
// BLAME: loop.unroll
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/linalg, seed 41, batch 146, case 249
// CAUSE: assert | loop.unroll | needs=negative-value,unsigned,wide-integer ops=scf.for frame=libMLIR.so+bae | assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
// FORMAT: 2
//
// assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue

"builtin.module"() ({
  "func.func"() <{function_type = (index) -> index, sym_name = "f"}> ({
  ^bb0(%arg1: index):
    %2 = "arith.constant"() <{value = 1 : i65}> : () -> i65
    %3 = "arith.constant"() <{value = -8 : i65}> : () -> i65
    %4 = "arith.constant"() <{value = 2 : i65}> : () -> i65
    %5 = "scf.for"(%2, %3, %4, %arg1) <{unsignedCmp}> ({
    ^bb0(%arg2: i65, %arg3: index):
      %6 = "arith.ori"(%arg3, %arg3) : (index, index) -> index
      "scf.yield"(%6) : (index) -> ()
    }) : (i65, i65, i65, index) -> index
    "func.return"(%5) : (index) -> ()
  }) : () -> ()
  "transform.named_sequence"() <{function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
  ^bb0(%arg0: !transform.any_op):
    %0 = "transform.structured.match"(%arg0) <{ops = ["func.return"]}> : (!transform.any_op) -> !transform.any_op
    %1 = "transform.get_producer_of_operand"(%0) <{operand_number = 0 : i64}> : (!transform.any_op) -> !transform.any_op
    "transform.loop.unroll"(%1) <{factor = 4 : i64}> : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
