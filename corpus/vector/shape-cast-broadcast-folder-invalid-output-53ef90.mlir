// RUN: mlir-opt %s --canonicalize
//
// TITLE: ShapeCastBroadcastFolder: invalid output for vector.broadcast, vector.shape_cast (scalable)
// KIND: invalid-output
// BLAME: canonicalize: ShapeCastBroadcastFolder
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: vector/folding, seed 11, batch 36, case 643
// CAUSE: invalid-output | ShapeCastBroadcastFolder | needs=scalable untested=unit-dim ops=vector.broadcast,vector.shape_cast | 'vector.shape_cast' op has different number of scalable dims at source N and result N
// CAUSE: invalid-output | BroadcastToShapeCast | needs=scalable untested=unit-dim ops=vector.broadcast | 'vector.shape_cast' op has different number of scalable dims at source N and result N
// FORMAT: 2
//
// 'vector.shape_cast' op has different number of scalable dims at source (0) and result (1)

func.func @f(%arg0: vector<1x1xi32>) -> vector<[1]x1xi32> {
  %0 = vector.broadcast %arg0 : vector<1x1xi32> to vector<1x[1]xi32>
  %1 = vector.shape_cast %0 : vector<1x[1]xi32> to vector<[1]x1xi32>
  return %1 : vector<[1]x1xi32>
}
