// RUN: mlir-opt %s '--arith-emulate-unsupported-floats=source-types=bf16,f16 target-type=f32'
//
// TITLE: EmulateFloatPattern: invalid output for vector.mask, vector.reduction (mask)
// KIND: invalid-output
// BLAME: arith-emulate-unsupported-floats: EmulateFloatPattern
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: vector/sequences, seed 3, batch 152, case 765
// CAUSE: invalid-output | EmulateFloatPattern | needs=mask untested=boolean ops=vector.reduction | 'vector.mask' op expects only one operation to mask
// FORMAT: 2
//
// 'vector.mask' op expects only one operation to mask

func.func @f(%arg0: vector<1xf16>, %arg1: vector<1xi1>) -> f16 {
  %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<1xf16> into f16 } : vector<1xi1> -> f16
  return %0 : f16
}
