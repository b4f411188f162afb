// RUN: mlir-opt %s --canonicalize | mlir-opt
//
// TITLE: fold of affine.if: invalid output (extreme-value, negative-value)
// KIND: invalid-output
// BLAME: canonicalize: fold of affine.if
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: linalg/affine-loops, seed 2, batch 119, case 977
// CAUSE: invalid-output | fold of affine.if | needs=extreme-value,negative-value ops=affine.if | constant too large for T
// FORMAT: 2
//
// after the output is printed and parsed back: constant too large for index

#set = affine_set<()[s0] : (s0 floordiv 3 >= 0, (s0 * 2) floordiv 3 == 0)>
func.func @f(%arg0: index) -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = affine.if #set()[%c-9223372036854775808] -> index {
    affine.yield %c-9223372036854775808 : index
  } else {
    affine.yield %arg0 : index
  }
  return %0 : index
}
