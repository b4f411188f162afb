func.func @f(%x: index) -> index {
  %t = arith.index_cast %x : index to i32
  %e = arith.index_cast %t : i32 to index
  %r = affine.apply affine_map<(d0) -> (d0 + 1)>(%e)
  return %r : index
}
