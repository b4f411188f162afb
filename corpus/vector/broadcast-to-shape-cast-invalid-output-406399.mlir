// RUN: mlir-opt %s --canonicalize
//
// TITLE: BroadcastToShapeCast: invalid output for vector.broadcast (scalable)
// KIND: invalid-output
// BLAME: canonicalize: BroadcastToShapeCast
// AFFECTS: 24.0.0git
// ORIGIN: linalg/vector-lowering, seed 1, batch 43, case 366
// CAUSE: invalid-output | BroadcastToShapeCast | needs=scalable untested=unit-dim ops=vector.broadcast | 'vector.shape_cast' op has different number of scalable dims at source N and result N
// FORMAT: 2
//
// 'vector.shape_cast' op has different number of scalable dims at source (0) and result (1)

func.func @f(%arg0: vector<1xf32>) -> vector<[1]xf32> {
  %0 = vector.broadcast %arg0 : vector<1xf32> to vector<[1]xf32>
  return %0 : vector<[1]xf32>
}

// WITNESS: mlir-opt %s --canonicalize=top-down=false
//| //
//| // TITLE: BroadcastToShapeCast: invalid output for vector.broadcast, vector.insert (scalable)
//| // KIND: invalid-output
//| // BLAME: canonicalize: BroadcastToShapeCast
//| // AFFECTS: 24.0.0git
//| // ORIGIN: vector/folding, seed 11, batch 7, case 1160
//| // CAUSE: invalid-output | BroadcastToShapeCast | needs=scalable ops=vector.broadcast,vector.insert | 'vector.from_elements' op result #N must be fixed-length vector of any non-token type values, but got 'T'
//| // FORMAT: 2
//| //
//| // 'vector.from_elements' op result #0 must be fixed-length vector of any non-token type values, but got 'vector<[1]x2xindex>'
//|
//| func.func @f(%arg0: vector<2xindex>, %arg1: index, %arg2: index) -> vector<[1]x2xindex> {
//|   %0 = vector.insert %arg1, %arg0 [0] : index into vector<2xindex>
//|   %1 = vector.insert %arg2, %0 [1] : index into vector<2xindex>
//|   %2 = vector.broadcast %1 : vector<2xindex> to vector<[1]x2xindex>
//|   return %2 : vector<[1]x2xindex>
//| }
