"""Exemptions on the real output of the passes that need them."""

import pytest

from mlir_difftest.fuzz.workflows.check import check_text

from .support import CORRECT

FMA = """\
func.func @f(%a: f32, %b: f32, %c: f32) -> f32 {
  %r = math.fma %a, %b, %c : f32
  return %r : f32
}
"""
# The canonicalizer drops this clamp, which is wrong.
CALLED_PRIVATE_FUNCTION = """\
func.func private @f(%a: tensor<2xui64>) -> tensor<2xui64> {
  %r = tosa.clamp %a {min_val = 0 : ui64, max_val = 900 : ui64} : (tensor<2xui64>) -> tensor<2xui64>
  return %r : tensor<2xui64>
}
func.func @main(%a: tensor<2xui64>) -> tensor<2xui64> {
  %r = call @f(%a) : (tensor<2xui64>) -> tensor<2xui64>
  return %r : tensor<2xui64>
}
"""
SPECIALIZED_FUNCTION = (
    CORRECT.replace("@f", "private @f")
    + """\
func.func @main() -> i32 {
  %k = arith.constant 3 : i32
  %r = call @f(%k) : (i32) -> i32
  return %r : i32
}
"""
)
GATHER = """\
func.func @f(%t: tensor<2x2xi8>, %fallback: vector<2xi8>) -> vector<2xi8> {
  %c0 = arith.constant 0 : index
  %offsets = arith.constant dense<[0, 3]> : vector<2xindex>
  %mask = arith.constant dense<true> : vector<2xi1>
  %r = vector.gather %t[%c0, %c0] [%offsets], %mask, %fallback
    : tensor<2x2xi8>, vector<2xindex>, vector<2xi1>, vector<2xi8> into vector<2xi8>
  return %r : vector<2xi8>
}
"""
WIDE_INDEX_CAST = """\
func.func @f(%a: i64, %i: index) -> (index, i64) {
  %0 = arith.index_cast %a : i64 to index
  %1 = arith.index_castui %i : index to i64
  return %0, %1 : index, i64
}
"""
WIDE_PRINT = "func.func @f(%a: i64) {\n  vector.print %a : i64\n  return\n}\n"
PARTIALLY_WRITTEN_LOOP = """\
func.func @f(%x: i8, %t: tensor<4xi8>, %tile: tensor<1xi8>) -> tensor<4xi8> {
  %filled = linalg.fill ins(%x : i8) outs(%t : tensor<4xi8>) -> tensor<4xi8>
  %r = scf.forall (%i) in (2) shared_outs(%out = %filled) -> tensor<4xi8> {
    %slice = tensor.extract_slice %out[%i] [1] [1] : tensor<4xi8> to tensor<1xi8>
    %copy = linalg.copy ins(%tile : tensor<1xi8>) outs(%slice : tensor<1xi8>) -> tensor<1xi8>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %copy into %out[%i] [1] [1] : tensor<1xi8> into tensor<4xi8>
    }
  }
  return %r : tensor<4xi8>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %0:2 = transform.structured.fuse_into_containing_op %fill into %loop
      : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
"""
EXPLICIT_PADDING = """\
func.func @f(%t: tensor<3xi8>, %init: tensor<i8>) -> tensor<i8> {
  %r = linalg.reduce { arith.addi } ins(%t : tensor<3xi8>) outs(%init : tensor<i8>) dimensions = [0]
  return %r : tensor<i8>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!transform.any_op) -> !transform.any_op
    %0:3 = transform.structured.pad %op pad_to_multiple_of [4]
      {padding_dimensions = [0], padding_values = [1 : i8, 0 : i8]}
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
"""


@pytest.mark.parametrize(
    ("text", "passes", "expected_verdict", "expected_reason"),
    [
        (FMA, "--cse --math-expand-ops --canonicalize", "ok", ""),
        (CALLED_PRIVATE_FUNCTION, "--sccp --canonicalize", "miscompile", "wrong value"),
        (SPECIALIZED_FUNCTION, "--sccp --canonicalize", "inconclusive", "specialized"),
        (CORRECT, "--symbol-privatize", "ok", ""),
        (CORRECT, "--symbol-privatize --symbol-dce", "inconclusive", "symbol-privatize"),
        (GATHER, "--test-vector-gather-lowering", "inconclusive", "within a row"),
        (WIDE_INDEX_CAST, "--arith-emulate-wide-int", "inconclusive", "narrow integer"),
        (WIDE_PRINT, "--arith-emulate-wide-int", "inconclusive", "two halves"),
        (PARTIALLY_WRITTEN_LOOP, "--transform-interpreter", "inconclusive", "writes all"),
        (EXPLICIT_PADDING, "--transform-interpreter", "inconclusive", "padding values"),
    ],
    ids=lambda value: value if "\n" not in value else "",
)
def test_check_applies_exemptions_per_stage(
    text, passes, expected_verdict, expected_reason, release
):
    compiler = release(22)
    results = check_text(compiler, text, "input.mlir", passes)
    result = next(result for result in results if result.function == "f")
    assert result.verdict == expected_verdict, result.reason
    assert expected_reason in result.reason


def test_a_divisor_that_does_not_divide_the_tiled_dim_is_no_miscompile(compiler):
    text = """module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.copy ins(%a : tensor<1xi32>) outs(%a : tensor<1xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root
      : (!transform.any_op) -> !transform.any_op
    %sizes:3 = transform.structured.multitile_sizes %op {dimension = 0, divisor = 2, target_size = 4}
      : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}"""
    (result,) = check_text(compiler, text, "divisor.mlir", "--transform-interpreter")
    assert result.verdict == "inconclusive"
    assert "divisor" in result.reason
