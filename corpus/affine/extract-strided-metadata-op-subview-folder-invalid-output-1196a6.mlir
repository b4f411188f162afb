// RUN: mlir-opt %s --expand-strided-metadata
//
// TITLE: ExtractStridedMetadataOpSubviewFolder: invalid output for affine.apply, affine.for, memref.extract_strided_metadata, memref.reinterpret_cast (alias)
// KIND: invalid-output
// BLAME: expand-strided-metadata: ExtractStridedMetadataOpSubviewFolder
// AFFECTS: 24.0.0git, 22.1.8 with assertions, 22.1.8
// ORIGIN: memory/views, seed 301, batch 164, case 1656
// CAUSE: invalid-output | ExtractStridedMetadataOpSubviewFolder | needs=alias untested=rank-0 ops=affine.apply,affine.for,memref.access,memref.extract_strided_metadata,memref.reinterpret_cast,memref.subview | dimensional operand cannot be used as a symbol
// FORMAT: 2
//
// dimensional operand cannot be used as a symbol

#map = affine_map<()[s0] -> (s0 + 1)>
func.func @f(%arg0: memref<2x1x1x1xindex>) {
  %c0 = arith.constant 0 : index
  affine.for %arg1 = 0 to 0 {
    %subview = memref.subview %arg0[0, 0, 0, %arg1] [1, 1, 1, 1] [1, 1, 1, 1] : memref<2x1x1x1xindex> to memref<1x1x1x1xindex, strided<[1, 1, 1, 1], offset: ?>>
    %base_buffer, %offset, %sizes:4, %strides:4 = memref.extract_strided_metadata %subview : memref<1x1x1x1xindex, strided<[1, 1, 1, 1], offset: ?>> -> memref<index>, index, index, index, index, index, index, index, index, index
    %0 = affine.apply #map()[%offset]
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%0], sizes: [1, 1, 1], strides: [1, 1, 1] : memref<index> to memref<1x1x1xindex, strided<[1, 1, 1], offset: ?>>
    memref.store %c0, %reinterpret_cast[%c0, %c0, %c0] : memref<1x1x1xindex, strided<[1, 1, 1], offset: ?>>
  }
  return
}
