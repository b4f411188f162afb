func.func @f(%x: index) -> index {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %r = scf.index_switch %x -> index
  case 987654 { scf.yield %c2 : index }
  default { scf.yield %c0 : index }
  return %r : index
}
