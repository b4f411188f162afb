// RUN: mlir-opt %s --canonicalize
//
// TITLE: canonicalization pattern for vector.extract: invalid output for vector.shape_cast (scalable)
// KIND: invalid-output
// BLAME: canonicalize: canonicalization pattern for vector.extract
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: vector/folding, seed 21, batch 72, case 1774
// CAUSE: invalid-output | canonicalization pattern for vector.extract | needs=scalable untested=unit-dim ops=vector.extract,vector.shape_cast | 'vector.shape_cast' op has different number of scalable dims at source N and result N
// CAUSE: invalid-output | ExtractToShapeCast | needs=scalable ops=vector.extract | 'vector.shape_cast' op has different number of scalable dims at source N and result N
// FORMAT: 2
//
// 'vector.shape_cast' op has different number of scalable dims at source (1) and result (0)

func.func @f(%arg0: vector<[1]x2xi8>) -> vector<2x1x1xi8> {
  %0 = vector.shape_cast %arg0 : vector<[1]x2xi8> to vector<[1]x2x1x1xi8>
  %1 = vector.extract %0[0] : vector<2x1x1xi8> from vector<[1]x2x1x1xi8>
  return %1 : vector<2x1x1xi8>
}
