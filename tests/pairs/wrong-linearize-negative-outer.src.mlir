// EXPECT: miscompile
// WHY: i = -1, j = 0: expected -8; `disjoint` allows a negative outermost index
func.func @f(%i: index, %j: index) -> index {
  %r = affine.linearize_index disjoint [%i, %j] by (8) : index
  return %r : index
}
