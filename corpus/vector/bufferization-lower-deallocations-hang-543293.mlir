// RUN: timeout 10 mlir-opt %s --bufferization-lower-deallocations
//
// TITLE: bufferization-lower-deallocations: does not finish for vector.mask (mask)
// KIND: hang
// BLAME: bufferization-lower-deallocations
// AFFECTS: 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/freeing, seed 3, batch 31, case 198
// CAUSE: hang | bufferization-lower-deallocations | needs=mask untested=boolean | does not finish
// FORMAT: 2
//
// does not finish

func.func @f(%arg0: vector<2xi1>) {
  vector.mask %arg0 { vector.yield } : vector<2xi1>
  return
}

// WITNESS: timeout 10 mlir-opt %s --memref-expand
//| //
//| // TITLE: memref-expand: does not finish for vector.mask (mask)
//| // KIND: hang
//| // BLAME: memref-expand
//| // AFFECTS: 22.1.8 with assertions, 22.1.8
//| // ORIGIN: memory/views, seed 1, batch 60, case 235
//| // CAUSE: hang | memref-expand | needs=mask untested=boolean | does not finish
//| // FORMAT: 2
//| //
//| // does not finish
//|
//| func.func @f(%arg0: vector<2x2xi1>) {
//|   vector.mask %arg0 { vector.yield } : vector<2x2xi1>
//|   return
//| }
