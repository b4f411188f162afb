// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction}))'
//
// TITLE: ReduceMultiDimReductionRank: invalid output for vector.constant_mask, vector.mask, vector.multi_reduction (mask, scalable)
// KIND: invalid-output
// BLAME: lower-vector-multi-reduction: ReduceMultiDimReductionRank
// AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
// ORIGIN: vector/lowering-passes, seed 1, batch 101, case 808
// CAUSE: invalid-output | ReduceMultiDimReductionRank | needs=mask,scalable untested=boolean ops=vector.constant_mask,vector.multi_reduction | 'vector.mask' op expects a 'T' mask for the maskable operation
// FORMAT: 2
//
// 'vector.mask' op expects a 'vector<[1]xi1>' mask for the maskable operation

func.func @f(%arg0: f32, %arg1: vector<[1]x1xf32>) -> f32 {
  %0 = vector.constant_mask [0, 0] : vector<[1]x1xi1>
  %1 = vector.mask %0 { vector.multi_reduction <add>, %arg1, %arg0 [0, 1] : vector<[1]x1xf32> to f32 } : vector<[1]x1xi1> -> f32
  return %1 : f32
}

// WITNESS: mlir-opt %s '--pass-pipeline=builtin.module(func.func(lower-vector-multi-reduction))'
//| //
//| // TITLE: ReduceMultiDimReductionRank: invalid output for vector.mask, vector.multi_reduction (mask, scalable)
//| // KIND: invalid-output
//| // BLAME: lower-vector-multi-reduction: ReduceMultiDimReductionRank
//| // AFFECTS: 22.1.8 with assertions, 22.1.8, 19.1.7, 21.1.8
//| // ORIGIN: vector/lowering-passes, seed 1, batch 50, case 516
//| // CAUSE: invalid-output | ReduceMultiDimReductionRank | needs=mask,scalable untested=boolean,unit-dim ops=vector.multi_reduction | 'vector.extract' op inferred type(s) 'T' are incompatible with return type(s) of operation 'T'
//| // FORMAT: 2
//| //
//| // 'vector.extract' op inferred type(s) 'vector<[1]xi1>' are incompatible with return type(s) of operation 'vector<1xi1>'
//|
//| func.func @f(%arg0: vector<1x1x[1]xi32>, %arg1: vector<1x[1]xi32>, %arg2: vector<1x1x[1]xi1>) -> vector<1x[1]xi32> {
//|   %0 = vector.mask %arg2 { vector.multi_reduction <add>, %arg0, %arg1 [0] : vector<1x1x[1]xi32> to vector<1x[1]xi32> } : vector<1x1x[1]xi1> -> vector<1x[1]xi32>
//|   return %0 : vector<1x[1]xi32>
//| }
