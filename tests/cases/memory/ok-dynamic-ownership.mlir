// PASSES: --buffer-deallocation-pipeline=private-function-dynamic-ownership
// KIND: correct
// FAILS-ON: none
// UPSTREAM: none found
// WHY: @pick gains a result that says whether the caller owns the buffer.
func.func private @pick(%a: memref<2xi32>, %c: i1) -> memref<2xi32> {
  %r = scf.if %c -> memref<2xi32> {
    scf.yield %a : memref<2xi32>
  } else {
    %t = memref.alloc() : memref<2xi32>
    memref.copy %a, %t : memref<2xi32> to memref<2xi32>
    scf.yield %t : memref<2xi32>
  }
  return %r : memref<2xi32>
}
func.func @f(%a: memref<2xi32>, %c: i1) -> i32 {
  %c1 = arith.constant 1 : index
  %r = call @pick(%a, %c) : (memref<2xi32>, i1) -> memref<2xi32>
  %x = memref.load %r[%c1] : memref<2xi32>
  return %x : i32
}
