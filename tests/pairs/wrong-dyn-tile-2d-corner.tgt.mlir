func.func @f(%x: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %c64 = arith.constant 64 : index
  %m = tensor.dim %x, %c0 : tensor<?x?xi32>
  %n = tensor.dim %x, %c1 : tensor<?x?xi32>
  %r = scf.for %i = %c0 to %m step %c16 iter_args(%o = %x) -> tensor<?x?xi32> {
    %row = scf.for %j = %c0 to %n step %c64 iter_args(%p = %o) -> tensor<?x?xi32> {
      %h = affine.min affine_map<(d0)[s0] -> (16, s0 - d0)>(%i)[%m]
      %w = affine.min affine_map<(d0)[s0] -> (64, s0 - d0)>(%j)[%n]
      %top = arith.cmpi eq, %i, %c0 : index
      %k = arith.select %top, %j, %c0 : index
      %a = tensor.extract_slice %x[%i, %k] [%h, %w] [1, 1] : tensor<?x?xi32> to tensor<?x?xi32>
      %b = arith.muli %a, %a : tensor<?x?xi32>
      %u = tensor.insert_slice %b into %p[%i, %j] [%h, %w] [1, 1] : tensor<?x?xi32> into tensor<?x?xi32>
      scf.yield %u : tensor<?x?xi32>
    }
    scf.yield %row : tensor<?x?xi32>
  }
  return %r : tensor<?x?xi32>
}
