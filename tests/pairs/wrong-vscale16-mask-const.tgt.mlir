func.func @f() -> vector<[4]xi1> {
  %c32 = arith.constant 32 : index
  %r = vector.create_mask %c32 : vector<[4]xi1>
  return %r : vector<[4]xi1>
}
