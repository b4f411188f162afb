// RUN: mlir-opt %s --buffer-results-to-out-params
//
// TITLE: buffer-results-to-out-params: invalid output for func.call (layout)
// KIND: invalid-output
// BLAME: buffer-results-to-out-params
// AFFECTS: 22.1.8 with assertions, 22.1.8, 24.0.0git
// ORIGIN: memory/placement, seed 46, batch 52, case 882
// CAUSE: invalid-output | buffer-results-to-out-params | needs=layout untested=alias,call ops=func.call | type of return operand N ('T') doesn't match function result type ('memref<Nxindex, strided<N>>') in function @f
// FORMAT: 2
//
// type of return operand 0 ('memref<2xindex>') doesn't match function result type ('memref<2xindex, strided<[1]>>') in function @f

func.func private @g0(%arg0: memref<2xindex, strided<[1]>>) -> memref<2xindex, strided<[1]>> {
  return %arg0 : memref<2xindex, strided<[1]>>
}
func.func @f(%arg0: memref<2xindex, strided<[1]>>) -> memref<2xindex, strided<[1]>> {
  %0 = call @g0(%arg0) : (memref<2xindex, strided<[1]>>) -> memref<2xindex, strided<[1]>>
  return %0 : memref<2xindex, strided<[1]>>
}
