// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-reduce-transposes))'
//
// TITLE: tosa-reduce-transposes: assertion 'isValid' in DenseIntOrFPElementsAttr::getRaw for tosa.transpose (boolean)
// KIND: assert
// BLAME: tosa-reduce-transposes
// AFFECTS: 22.1.8 with assertions, 22.1.8
// UPSTREAM: llvm/llvm-project#203810
// ORIGIN: linalg/tosa, seed 1, batch 195, case 481
// CAUSE: assert | tosa-reduce-transposes | needs=boolean ops=tosa.transpose frame=libMLIR.so+6e6 | assertion 'isValid' in DenseIntOrFPElementsAttr::getRaw
// CAUSE: crash | tosa-reduce-transposes | needs=boolean ops=tosa.transpose frame=libMLIR.so.22.1+768 | SIGSEGV in DenseElementsAttr::IntElementIterator::operator
// FORMAT: 2
//
// assertion 'isValid' in DenseIntOrFPElementsAttr::getRaw

"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<2x1xi1>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<[[true, false]]> : tensor<1x2xi1>}> : () -> tensor<1x2xi1>
    %1 = "tosa.transpose"(%0) <{perms = array<i32: 1, 0>}> : (tensor<1x2xi1>) -> tensor<2x1xi1>
    "func.return"(%1) : (tensor<2x1xi1>) -> ()
  }) : () -> ()
}) : () -> ()
