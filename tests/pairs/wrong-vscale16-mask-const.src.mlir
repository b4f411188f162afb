// EXPECT: miscompile
// WHY: vscale 16: lanes 32 to 63 are false
func.func @f() -> vector<[4]xi1> {
  %r = vector.constant_mask [4] : vector<[4]xi1>
  return %r : vector<[4]xi1>
}
