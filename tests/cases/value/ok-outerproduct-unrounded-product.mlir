// PASSES: --arith-emulate-unsupported-floats=source-types=f16
// KIND: correct
// WHY: Under a kind other than add, the product may reach the accumulator unrounded.
func.func @f(%a: vector<1xf16>, %b: f16, %c: vector<1xf16>) -> vector<1xf16> {
  %r = vector.outerproduct %a, %b, %c {kind = #vector.kind<mul>} : vector<1xf16>, f16
  return %r : vector<1xf16>
}
