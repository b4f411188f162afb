// RUN: mlir-opt %s --arith-expand=include-f8e8m0
//
// TITLE: ScalingExtFOpConverter: unreachable code in APFloat.cpp: This floating point format does not support signed values for arith.scaling_extf (negative-value)
// KIND: assert
// BLAME: arith-expand: ScalingExtFOpConverter
// AFFECTS: 22.1.8 with assertions
// ORIGIN: arith/expansion, seed 21, batch 18, case 290
// CAUSE: assert | ScalingExtFOpConverter | needs=negative-value untested=mixed-types ops=arith.scaling_extf frame=libMLIR.so+3bd | unreachable code in APFloat.cpp: This floating point format does not support signed values
// FORMAT: 2
//
// unreachable code in APFloat.cpp: This floating point format does not support signed values

func.func @f(%arg0: f8E8M0FNU) -> f32 {
  %cst = arith.constant -3.40282347E+38 : f32
  %0 = arith.scaling_extf %arg0, %cst : f8E8M0FNU, f32 to f32
  return %0 : f32
}
