// EXPECT: miscompile
// WHY: a lane of 8900: 8900 + 77 is 8977
func.func @f(%x: tensor<200x200xi32>) -> tensor<200x200xi1> {
  %a = arith.constant dense<77> : tensor<200x200xi32>
  %k = arith.constant dense<8977> : tensor<200x200xi32>
  %s = arith.addi %x, %a : tensor<200x200xi32>
  %r = arith.cmpi slt, %s, %k : tensor<200x200xi32>
  return %r : tensor<200x200xi1>
}
