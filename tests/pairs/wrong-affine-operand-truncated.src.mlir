// EXPECT: miscompile
// WHY: x = 2^31: expected 2147483649
func.func @f(%x: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0 + 1)>(%x)
  return %r : index
}
