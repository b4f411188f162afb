// RUN: mlir-opt %s '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-size=2}))' | mlir-difftest compare %s -
//
// TITLE: affine-loop-tile: wrong result for affine.for, affine.store, arith.addi, linalg.generic (non-affine-access)
// KIND: miscompile
// BLAME: affine-loop-tile
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/dependences, seed 31, batch 230, case 674
// OUTPUT: 22.1.8 with assertions=fea689dc, 22.1.8=fea689dc
// CAUSE: miscompile | affine-loop-tile | needs=non-affine-access ops=affine.access,affine.for,linalg.structured | value
// FORMAT: 2
//
// %arg0 after the call has a wrong value
// input %arg0: memref<3xi32> = [2, 3, 1]
// input %arg1: i32 = 3
// expected %arg0 after the call = [24, 12, 6]
// actual   %arg0 after the call = [48, 24, 6]
// first difference at [0]: expected 24, actual 48
// native execution: confirms the wrong value

#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: memref<3xi32>, %arg1: i32) {
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 3 {
      affine.store %arg1, %arg0[%arg3] : memref<3xi32>
      linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg0 : memref<3xi32>) {
      ^bb0(%out: i32):
        %0 = arith.addi %out, %out : i32
        linalg.yield %0 : i32
      }
    }
  }
  return
}
