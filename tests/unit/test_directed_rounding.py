"""Directed rounding and the fused multiply-add, against exact rational arithmetic."""

import math
import operator
from fractions import Fraction

import numpy as np
import pytest

from mlir_difftest.reference.ir.types import BF16, F16, F32, F64
from mlir_difftest.reference.values.directed_rounding import (
    RoundingMode,
    compute_fma,
    compute_rounded,
)
from mlir_difftest.reference.values.floats import get_format
from mlir_difftest.reference.values.value import Value

TO_INTEGER = {
    RoundingMode.TO_NEAREST_EVEN: round,
    RoundingMode.DOWNWARD: math.floor,
    RoundingMode.UPWARD: math.ceil,
    RoundingMode.TOWARD_ZERO: math.trunc,
    RoundingMode.TO_NEAREST_AWAY: lambda x: math.trunc(x + Fraction(1 if x > 0 else -1, 2)),
}


def round_exactly(number, element, mode):
    float_format = get_format(element)
    exponent = math.frexp(number)[1]
    exponent -= abs(number) < Fraction(2) ** (exponent - 1)
    unit = Fraction(2) ** (max(exponent, float_format.min_exponent + 1) - float_format.precision)
    return float(TO_INTEGER[mode](number / unit) * unit)


def draw_operands(element, count):
    rng = np.random.default_rng(0)
    data = rng.uniform(1, 2, (count, 200)) * 2.0 ** rng.integers(-4, 4, (count, 200))
    return [Value(row) for row in get_format(element).round(data * rng.choice([-1, 1], data.shape))]


def to_fractions(operands):
    return zip(*[map(Fraction, operand.data.tolist()) for operand in operands], strict=True)


@pytest.mark.parametrize("element", [F16, BF16, F32, F64], ids=str)
@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_directed_rounding(element, operation):
    operands = draw_operands(element, 2)
    for mode in list(RoundingMode)[1:]:
        with np.errstate(all="ignore"):
            actual = compute_rounded(operation, *operands, element, mode)
        expected = [
            round_exactly(operation(a, b), element, mode) for a, b in to_fractions(operands)
        ]
        assert actual.data.tolist() == expected, mode


@pytest.mark.parametrize("element", [F16, BF16, F32, F64], ids=str)
def test_fma_rounds_once(element):
    operands, mode = draw_operands(element, 3), RoundingMode.TO_NEAREST_EVEN
    with np.errstate(all="ignore"):
        actual = compute_fma(*operands, element)
    expected = [round_exactly(a * b + c, element, mode) for a, b, c in to_fractions(operands)]
    assert actual.data.tolist() == expected


@pytest.mark.parametrize(
    ("a", "b", "mode", "expected"),
    [
        (1.0, -1.0, RoundingMode.DOWNWARD, "-0.0"),
        (0.0, 0.0, RoundingMode.DOWNWARD, "0.0"),
        (1.0, -1.0, RoundingMode.UPWARD, "0.0"),
        (65504.0, 65504.0, RoundingMode.TOWARD_ZERO, "65504.0"),
        (65504.0, 1.0, RoundingMode.UPWARD, "inf"),
        (-65504.0, -65504.0, RoundingMode.UPWARD, "-65504.0"),
    ],
)
def test_zeros_and_overflow(a, b, mode, expected):
    with np.errstate(all="ignore"):
        actual = compute_rounded(
            operator.add, Value(np.array([a])), Value(np.array([b])), F16, mode
        )
    assert str(actual.data[0]) == expected
