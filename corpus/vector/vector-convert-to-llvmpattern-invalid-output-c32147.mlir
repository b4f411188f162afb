// RUN: mlir-opt %s --convert-to-llvm | mlir-difftest compare %s -
//
// TITLE: VectorConvertToLLVMPattern: invalid output for arith.addi, arith.extsi, vector.contract (combining-kind)
// KIND: invalid-output
// BLAME: convert-to-llvm: VectorConvertToLLVMPattern
// AFFECTS: 22.1.8 with assertions
// ORIGIN: variants/lowering, seed 51, batch 46, case 92
// CAUSE: invalid-output | VectorConvertToLLVMPattern | needs=combining-kind untested=rare-type ops=combiner:extremum,vector.contract | llvm.add cannot be translated to LLVM IR
// FORMAT: 2
//
// llvm.add cannot be translated to LLVM IR: mlir-translate: /project/llvm-project/llvm/lib/IR/Type.cpp:319: static llvm::IntegerType* llvm::IntegerType::get(llvm::LLVMContext&, unsigned int): Assertion `NumBits >= MIN_INT_BITS && "bitwidth too small"' failed.

#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: vector<4x3x1xi0>, %arg1: vector<3x3x1xi0>, %arg2: vector<4x3xi0>, %arg3: vector<3x4xi0>) -> (vector<4x3xi0>, vector<3xi32>) {
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"], kind = #vector.kind<minsi>} %arg0, %arg1, %arg2 : vector<4x3x1xi0>, vector<3x3x1xi0> into vector<4x3xi0>
  %1 = arith.addi %0, %0 : vector<4x3xi0>
  %2 = arith.extsi %arg3 : vector<3x4xi0> to vector<3x4xi32>
  %cst = arith.constant dense<0> : vector<3xi32>
  %3 = vector.contract {indexing_maps = [#map3, #map3, #map4], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %2, %2, %cst : vector<3x4xi32>, vector<3x4xi32> into vector<3xi32>
  return %1, %3 : vector<4x3xi0>, vector<3xi32>
}
