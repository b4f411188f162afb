// RUN: mlir-opt %s
//
// TITLE: verifier of tosa.transpose: assertion 'integer overflow in element count computation' in ShapedType::getNumElements (large-dim)
// KIND: assert
// BLAME: verifier of tosa.transpose
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/tosa, seed 51, batch 51, case 362
// CAUSE: assert | verifier of tosa.transpose | needs=large-dim ops=tosa.transpose frame=ShapeAdaptor::getNumElements | assertion 'integer overflow in element count computation' in ShapedType::getNumElements
// FORMAT: 2
//
// assertion 'integer overflow in element count computation' in ShapedType::getNumElements

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2147483648x2147483648x1x2xi32>) -> tensor<1x2x2147483648x2147483648xi32>, sym_name = "f"}> ({
  ^bb0(%3: tensor<2147483648x2147483648x1x2xi32>):
    %4 = "tosa.transpose"(%3) <{perms = array<i32: 2, 3, 1, 0>}> : (tensor<2147483648x2147483648x1x2xi32>) -> tensor<1x2x2147483648x2147483648xi32>
    "func.return"(%4) : (tensor<1x2x2147483648x2147483648xi32>) -> ()
  }) : () -> ()
}) : () -> ()
