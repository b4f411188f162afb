// RUN: mlir-opt %s --convert-to-llvm | mlir-difftest compare %s -
//
// TITLE: VectorCreateMaskOpConversion: new poison for vector.create_mask (scalable)
// KIND: miscompile
// BLAME: convert-to-llvm: VectorCreateMaskOpConversion
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: lowering/vector, seed 3, batch 16, case 154
// OUTPUT: 22.1.8 with assertions=afd35992, 22.1.8=afd35992
// CAUSE: miscompile | VectorCreateMaskOpConversion | needs=scalable untested=boolean ops=vector.create_mask | poison
// FORMAT: 2
//
// result 0 is poison where the source defines it
// vscale = 2
// input %arg0: index = 4
// expected result 0 = [1, 1]
// actual   result 0 = [1, poison]
// first difference at [1]: expected 1, actual poison

func.func @f(%arg0: index) -> vector<[1]xi1> {
  %0 = vector.create_mask %arg0 : vector<[1]xi1>
  return %0 : vector<[1]xi1>
}
