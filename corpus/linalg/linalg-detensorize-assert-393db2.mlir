// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(linalg-detensorize{aggressive-mode}))'
//
// TITLE: DetensorizeGenericOp: assertion 'materialization callback produced value of incorrect type' in llvm::LogicalResult for linalg.generic (encoding)
// KIND: assert
// BLAME: linalg-detensorize: DetensorizeGenericOp
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/rewriting, seed 3, batch 128, case 1149
// CAUSE: assert | DetensorizeGenericOp | needs=encoding untested=rank-0 ops=linalg.structured frame=OperationConverter::applyConversion | assertion 'materialization callback produced value of incorrect type' in llvm::LogicalResult
// CAUSE: invalid-output | DetensorizeGenericOp | needs=encoding untested=rank-0 ops=linalg.structured | type of return operand N ('T') doesn't match function result type ('T') in function @f
// FORMAT: 2
//
// assertion 'materialization callback produced value of incorrect type' in llvm::LogicalResult

#map = affine_map<() -> ()>
func.func @f(%arg0: i8, %arg1: tensor<i8, "layout">) -> tensor<i8, "layout"> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg1 : tensor<i8, "layout">) {
  ^bb0(%out: i8):
    linalg.yield %arg0 : i8
  } -> tensor<i8, "layout">
  return %0 : tensor<i8, "layout">
}
