// EXPECT: miscompile
// WHY: x = 987654: expected 1, actual 2
func.func @f(%x: index) -> index {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %r = scf.index_switch %x -> index
  case 987654 { scf.yield %c1 : index }
  default { scf.yield %c0 : index }
  return %r : index
}
