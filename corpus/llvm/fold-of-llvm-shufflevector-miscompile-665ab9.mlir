// RUN: mlir-opt %s --canonicalize | mlir-difftest compare %s -
//
// TITLE: fold of llvm.shufflevector: wrong result (scalable)
// KIND: miscompile
// BLAME: canonicalize: fold of llvm.shufflevector
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: lowering/from-vectors, seed 3, batch 46, case 197
// OUTPUT: 22.1.8 with assertions=2663645b, 22.1.8=2663645b
// CAUSE: miscompile | fold of llvm.shufflevector | needs=scalable ops=llvm.shufflevector | value
// FORMAT: 2
//
// result 0 has a wrong value
// vscale = 2
// input %arg0: vector<[1]xi32> = [4, 1]
// expected result 0 = [4, 4]
// actual   result 0 = [4, 1]
// first difference at [1]: expected 4, actual 1
//
// FRONT-END: '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}),convert-vector-to-llvm,convert-math-to-libm)'
//> func.func @f(%arg0: i32, %arg1: i32) -> (vector<[1]x2xi32>, vector<[1]x2xi32>) {
//>   %0 = vector.broadcast %arg0 : i32 to vector<2x[1]xi32>
//>   %1 = vector.broadcast %arg1 : i32 to vector<2x[1]xi32>
//>   %2 = arith.addi %0, %1 : vector<2x[1]xi32>
//>   %3 = vector.transpose %2, [1, 0] : vector<2x[1]xi32> to vector<[1]x2xi32>
//>   return %3, %3 : vector<[1]x2xi32>, vector<[1]x2xi32>
//> }

func.func @f(%arg0: vector<[1]xi32>) -> vector<[1]xi32> {
  %0 = llvm.shufflevector %arg0, %arg0 [0] : vector<[1]xi32> 
  return %0 : vector<[1]xi32>
}
