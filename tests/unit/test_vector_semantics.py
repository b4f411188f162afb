"""Results of `vector` ops and `linalg.softmax` that their documentation fixes."""

import pytest

from mlir_difftest.reference.reasons import Reason
from mlir_difftest.reference.refinement.checker import check_refinement

from .generic_ir import parse_lines
from .short_form import expand_function

VECTOR = "vector<2xf32>"


def check_lines(arguments, source_lines, target_lines):
    source, target = (
        parse_lines(expand_function(arguments, *lines, "func.return %r"))
        for lines in (source_lines, target_lines)
    )
    return check_refinement(source, target, "f", True)


def test_outerproduct_with_an_accumulator_is_fused():
    arguments = {"%a": VECTOR, "%b": "f32", "%c": VECTOR}
    source = [f"%r = vector.outerproduct %a %b %c : {VECTOR}"]
    splat = f"%splat = vector.broadcast %b : {VECTOR}"
    fused = [splat, f"%r = vector.fma %a %splat %c : {VECTOR}"]
    unfused = [splat, f"%p = arith.mulf %a %splat : {VECTOR}", f"%r = arith.addf %p %c : {VECTOR}"]
    assert check_lines(arguments, source, fused).kind == "ok"
    assert check_lines(arguments, source, unfused).kind == "miscompile"


@pytest.mark.parametrize(("scale", "expected_kind"), [("1.0", "ok"), ("1.25", "miscompile")])
def test_softmax_with_an_underflowing_lane_is_compared(scale, expected_kind):
    type_ = "tensor<3xf32>"
    softmax = [
        f"%row = arith.constant {{value = dense<[100.0, 100.0, -200.0]> : {type_}}} : {type_}",
        f"%r = linalg.softmax %row %row {{dimension = 0 : i64}} : {type_}",
    ]
    half = float(scale) / 2
    folded = [f"%r = arith.constant {{value = dense<[0.5, {half}, 0.0]> : {type_}}} : {type_}"]
    assert check_lines({}, softmax, folded).kind == expected_kind


def test_multi_reduction_over_a_missing_dim_is_unsupported():
    attributes = "kind = #vector.kind<add>, reduction_dims = array<i64: 3>"
    lines = [f"%r = vector.multi_reduction %a %a {{{attributes}}} : {VECTOR}"]
    assert check_lines({"%a": VECTOR}, lines, lines).code is Reason.UNSUPPORTED
