// RUN: mlir-opt %s --canonicalize
//
// TITLE: fold of affine.delinearize_index: assertion 'Mod by non-positive number' in llvm::mod
// KIND: assert
// BLAME: canonicalize: fold of affine.delinearize_index
// AFFECTS: 22.1.8 with assertions, 22.1.8, 21.1.8
// ORIGIN: linalg/indexing, seed 2, batch 291, case 325
// CAUSE: assert | fold of affine.delinearize_index | needs=nothing ops=affine.delinearize_index frame=affine::AffineDelinearizeIndexOp::fold | assertion 'Mod by non-positive number' in llvm::mod
// CAUSE: crash | fold of affine.delinearize_index | needs=nothing ops=affine.delinearize_index frame=affine::AffineDelinearizeIndexOp::fold | SIGFPE in affine::AffineDelinearizeIndexOp::fold
// FORMAT: 2
//
// assertion 'Mod by non-positive number' in llvm::mod

"builtin.module"() ({
  "func.func"() <{function_type = () -> index, sym_name = "f"}> ({
    %0 = "index.constant"() <{value = -2 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2:4 = "affine.delinearize_index"(%0, %1) <{static_basis = array<i64: 4, 1, -9223372036854775808>}> : (index, index) -> (index, index, index, index)
    "func.return"(%2#0) : (index) -> ()
  }) : () -> ()
}) : () -> ()
