// PASSES: --convert-complex-to-standard=complex-range=basic
// KIND: correct
// WHY: Division algorithms differ in the signs of a zero quotient, and so in its angle.
func.func @f(%a: complex<f64>, %b: complex<f64>) -> f64 {
  %quotient = complex.div %a, %b : complex<f64>
  %angle = complex.angle %quotient : complex<f64>
  return %angle : f64
}
