// RUN: mlir-opt %s --canonicalize --mlir-print-op-generic > %t && mlir-opt %s --canonicalize | mlir-opt --mlir-print-op-generic | diff %t -
//
// TITLE: fold of affine.min: invalid output (extreme-value, negative-value)
// KIND: invalid-output
// BLAME: canonicalize: fold of affine.min
// AFFECTS: 22.1.8, 22.1.8 with assertions
// ORIGIN: linalg/indexing, seed 2, batch 8, case 249
// CAUSE: invalid-output | fold of affine.min | needs=extreme-value,negative-value ops=affine.min | constant too large for T
// FORMAT: 2
//
// after the output is printed and parsed back: constant too large for index

#map = affine_map<(d0)[s0] -> (s0, d0)>
func.func @f(%arg0: index) -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = affine.min #map(%c-9223372036854775808)[%arg0]
  return %0 : index
}

// WITNESS: mlir-opt %s --canonicalize --mlir-print-op-generic > %t && mlir-opt %s --canonicalize | mlir-opt --mlir-print-op-generic | diff %t -
//| //
//| // TITLE: fold of affine.max: invalid output (extreme-value, negative-value, semi-affine)
//| // KIND: invalid-output
//| // BLAME: canonicalize: fold of affine.max
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: linalg/indexing, seed 82, batch 235, case 1171
//| // CAUSE: invalid-output | fold of affine.max | needs=extreme-value,negative-value,semi-affine ops=affine.max | constant too large for T
//| // FORMAT: 2
//| //
//| // after the output is printed and parsed back: constant too large for index
//|
//| "builtin.module"() ({
//|   "func.func"() <{function_type = () -> index, sym_name = "f"}> ({
//|     %0 = "index.constant"() <{value = -4611686018427387904 : index}> : () -> index
//|     %1 = "affine.max"(%0, %0) <{map = affine_map<(d0)[s0] -> (d0 * 2, s0 mod s0)>}> : (index, index) -> index
//|     "func.return"(%1) : (index) -> ()
//|   }) : () -> ()
//| }) : () -> ()
