// PASSES: --lower-affine
// KIND: correct
// WHY: An empty float sum may be a zero of either sign.
func.func @f(%n: index, %x: f32) -> f32 {
  %sum = affine.parallel (%i) = (0) to (%n) reduce ("addf") -> f32 {
    affine.yield %x : f32
  }
  return %sum : f32
}
