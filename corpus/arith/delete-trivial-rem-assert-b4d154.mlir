// RUN: mlir-opt %s --int-range-optimizations
//
// TITLE: DeleteTrivialRem: assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue for arith.remsi (wide-integer)
// KIND: assert
// BLAME: int-range-optimizations: DeleteTrivialRem
// AFFECTS: 22.1.8 with assertions
// ORIGIN: arith/ranges, seed 3, batch 331, case 817
// CAUSE: assert | DeleteTrivialRem | needs=wide-integer untested=extreme-value ops=arith.remsi frame=libMLIR.so+476 | assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
// FORMAT: 2
//
// assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue

func.func @f(%arg0: i65) -> i65 {
  %c-18446744073709551615_i65 = arith.constant -18446744073709551615 : i65
  %0 = arith.remsi %arg0, %c-18446744073709551615_i65 : i65
  return %0 : i65
}

// WITNESS: mlir-opt %s --canonicalize
//| //
//| // TITLE: FoldFillWithPack: assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue for linalg.fill, linalg.pack (extreme-value, wide-integer)
//| // KIND: assert
//| // BLAME: canonicalize: FoldFillWithPack
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: linalg/folding, seed 2, batch 57, case 722
//| // CAUSE: assert | FoldFillWithPack | needs=extreme-value,wide-integer untested=unit-dim ops=linalg.pack,linalg.structured frame=libMLIR.so+c3b | assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
//| // FORMAT: 2
//| //
//| // assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
//|
//| func.func @f(%arg0: i128, %arg1: tensor<3xi128>, %arg2: tensor<1x1x3x3xi128>, %arg3: tensor<3x1xi128>) -> tensor<1x1x3x3xi128> {
//|   %0 = linalg.fill ins(%arg0 : i128) outs(%arg1 : tensor<3xi128>) -> tensor<3xi128>
//|   %pack = linalg.pack %0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %arg3 : tensor<3xi128> -> tensor<3x1xi128>
//|   %c-85070591730234615865843651857942052864_i128 = arith.constant -85070591730234615865843651857942052864 : i128
//|   %pack_0 = linalg.pack %pack padding_value(%c-85070591730234615865843651857942052864_i128 : i128) outer_dims_perm = [0, 1] inner_dims_pos = [1, 0] inner_tiles = [3, 3] into %arg2 : tensor<3x1xi128> -> tensor<1x1x3x3xi128>
//|   return %pack_0 : tensor<1x1x3x3xi128>
//| }

// WITNESS: mlir-opt %s --transform-interpreter
//| //
//| // TITLE: loop.coalesce: assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue for scf.for (extreme-value, wide-integer)
//| // KIND: assert
//| // BLAME: loop.coalesce
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git, 19.1.7, 21.1.8
//| // ORIGIN: linalg/loop-scripts, seed 7, batch 78, case 312
//| // OUTPUT: 22.1.8=c8a6de73
//| // CAUSE: assert | loop.coalesce | needs=extreme-value,wide-integer ops=scf.for frame=libMLIR.so+476 | assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
//| // CAUSE: miscompile | loop.coalesce | needs=zero ops=scf.for | undefined
//| // CAUSE: miscompile | loop.coalesce | needs=extreme-value,wide-integer untested=zero ops=scf.for | undefined
//| // FORMAT: 2
//| //
//| // assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
//|
//| module attributes {transform.with_named_sequence} {
//|   func.func @f(%arg0: i128, %arg1: index, %arg2: i128, %arg3: i128, %arg4: i128, %arg5: index, %arg6: i128) -> index {
//|     %c18446744073709551616_i128 = arith.constant 18446744073709551616 : i128
//|     %0:2 = scf.for %arg7 = %arg2 to %arg3 step %arg4 iter_args(%arg8 = %arg6, %arg9 = %arg5) -> (i128, index)  : i128 {
//|       %1:2 = scf.for %arg10 = %c18446744073709551616_i128 to %c18446744073709551616_i128 step %arg6 iter_args(%arg11 = %arg8, %arg12 = %arg9) -> (i128, index)  : i128 {
//|         scf.yield %arg0, %arg1 : i128, index
//|       }
//|       scf.yield %1#0, %1#1 : i128, index
//|     }
//|     return %0#1 : index
//|   }
//|   transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
//|     %0 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
//|     %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
//|     %2 = transform.loop.coalesce %1 : (!transform.any_op) -> !transform.any_op
//|     transform.yield
//|   }
//| }

// WITNESS: mlir-opt %s --math-expand-ops
//| //
//| // TITLE: math-expand-ops pattern for math.fpowi: assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue (extreme-value, wide-integer)
//| // KIND: assert
//| // BLAME: math-expand-ops pattern for math.fpowi
//| // AFFECTS: 22.1.8 with assertions
//| // ORIGIN: arith/sequences, seed 1, batch 205, case 206
//| // CAUSE: assert | math-expand-ops pattern for math.fpowi | needs=extreme-value,wide-integer untested=mixed-types ops=math.fpowi frame=libMLIR.so+e27 | assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
//| // FORMAT: 2
//| //
//| // assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue
//|
//| func.func @f(%arg0: f32) -> f32 {
//|   %c18446744073709551616_i128 = arith.constant 18446744073709551616 : i128
//|   %0 = math.fpowi %arg0, %c18446744073709551616_i128 : f32, i128
//|   return %0 : f32
//| }
