func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c48 = arith.constant 48 : index
  %n = tensor.dim %x, %c0 : tensor<?xi32>
  %r = scf.for %i = %c0 to %n step %c48 iter_args(%o = %x) -> tensor<?xi32> {
    %t = affine.min affine_map<(d0)[s0] -> (48, s0 - d0)>(%i)[%n]
    %last = arith.addi %i, %c48 : index
    %full = arith.cmpi eq, %last, %n : index
    %s = arith.select %full, %c0, %t : index
    %a = tensor.extract_slice %x[%i] [%s] [1] : tensor<?xi32> to tensor<?xi32>
    %b = arith.muli %a, %a : tensor<?xi32>
    %u = tensor.insert_slice %b into %o[%i] [%s] [1] : tensor<?xi32> into tensor<?xi32>
    scf.yield %u : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
