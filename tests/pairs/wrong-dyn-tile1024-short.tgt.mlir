func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1024 = arith.constant 1024 : index
  %n = tensor.dim %x, %c0 : tensor<?xi32>
  %r = scf.for %i = %c0 to %n step %c1024 iter_args(%o = %x) -> tensor<?xi32> {
    %s = affine.min affine_map<(d0)[s0] -> (1023, s0 - d0)>(%i)[%n]
    %a = tensor.extract_slice %x[%i] [%s] [1] : tensor<?xi32> to tensor<?xi32>
    %b = arith.muli %a, %a : tensor<?xi32>
    %u = tensor.insert_slice %b into %o[%i] [%s] [1] : tensor<?xi32> into tensor<?xi32>
    scf.yield %u : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
