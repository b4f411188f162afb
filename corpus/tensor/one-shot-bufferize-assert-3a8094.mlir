// RUN: mlir-opt %s --one-shot-bufferize
//
// TITLE: one-shot-bufferize: assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues for tensor.pad
// KIND: assert
// BLAME: one-shot-bufferize
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/bufferization, seed 42, batch 146, case 214
// CAUSE: assert | one-shot-bufferize | needs=nothing untested=extreme-value,negative-value ops=tensor.pad frame=libMLIR.so+c08 | assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues
// CAUSE: crash | one-shot-bufferize | needs=nothing untested=extreme-value,negative-value ops=tensor.pad frame=memref::SubViewOp::create | SIGSEGV in memref::SubViewOp::create
// CAUSE: crash | one-shot-bufferize | needs=nothing untested=extreme-value,negative-value ops=tensor.pad | SIGSEGV
// FORMAT: 2
//
// assertion 'expected the rank of dynamic values to match the number of values known to be dynamic' in getMixedValues

func.func @f(%arg0: i32, %arg1: tensor<2x2xi32>, %arg2: index) -> tensor<2x4xi32> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %padded = tensor.pad %arg1 low[%c-9223372036854775808, 0] high[%arg2, 2] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %arg0 : i32
  } : tensor<2x2xi32> to tensor<2x4xi32>
  return %padded : tensor<2x4xi32>
}
