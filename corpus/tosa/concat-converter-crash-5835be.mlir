// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(tosa-to-tensor))'
//
// TITLE: ConcatConverter: SIGSEGV in TensorType::hasRank for tosa.concat
// KIND: crash
// BLAME: tosa-to-tensor: ConcatConverter
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/tosa, seed 2, batch 114, case 362
// CAUSE: crash | ConcatConverter | needs=nothing ops=tosa.concat frame=libMLIR.so+871 | SIGSEGV in TensorType::hasRank
// CAUSE: crash | ConcatConverter | needs=nothing ops=tosa.concat frame=libMLIR.so.22.1+ad3 | SIGSEGV in RankedTensorType::getShape
// FORMAT: 2
//
// SIGSEGV in TensorType::hasRank

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>):
    %0 = "tosa.concat"(%arg1, %arg0) <{axis = 0 : i32}> : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
    "func.return"(%0) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()
