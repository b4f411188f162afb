// EXPECT: miscompile
// WHY: x = [111, 2222, 33333, 444444]: expected true
func.func @f(%x: vector<4xi32>) -> i1 {
  %k = arith.constant dense<[111, 2222, 33333, 444444]> : vector<4xi32>
  %e = arith.cmpi eq, %x, %k : vector<4xi32>
  %r = vector.reduction <and>, %e : vector<4xi1> into i1
  return %r : i1
}
