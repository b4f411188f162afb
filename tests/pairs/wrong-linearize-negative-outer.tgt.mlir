func.func @f(%i: index, %j: index) -> index {
  %c0 = arith.constant 0 : index
  %p = arith.maxsi %i, %c0 : index
  %r = affine.linearize_index disjoint [%p, %j] by (8) : index
  return %r : index
}
