"""Correctly rounded results that float64 arithmetic does not give directly: the directed rounding
modes, and the fused multiply-add."""

import math
import operator
from collections.abc import Callable
from enum import IntEnum

import numpy as np

from ..ir.types import Type
from .floats import get_format
from .value import UNSPECIFIED, Array, Value, derive_value

# Outside this range, the residual of a float64 operation may itself be rounded.
_MIN_EXACT_RESIDUAL, _MAX_EXACT_RESIDUAL = 2.0**-900, 2.0**1022


class RoundingMode(IntEnum):
    """The values are those of the `roundingmode` attribute."""

    TO_NEAREST_EVEN = 0
    DOWNWARD = 1
    UPWARD = 2
    TOWARD_ZERO = 3
    TO_NEAREST_AWAY = 4


def round_half_away(data: Array) -> Array:
    integral = np.trunc(data)
    return np.where(np.abs(data - integral) >= 0.5, integral + np.sign(data), integral)


_TO_INTEGER: dict[RoundingMode, Callable[[Array], Array]] = {
    RoundingMode.TO_NEAREST_EVEN: np.rint,
    RoundingMode.DOWNWARD: np.floor,
    RoundingMode.UPWARD: np.ceil,
    RoundingMode.TOWARD_ZERO: np.trunc,
    RoundingMode.TO_NEAREST_AWAY: round_half_away,
}


def _is_truncating(mode: RoundingMode, data: Array) -> Array:
    """The lanes of `data` that `mode` rounds toward zero."""
    if mode is RoundingMode.TOWARD_ZERO:
        return np.ones(data.shape, bool)
    return np.where(np.signbit(data), mode is RoundingMode.UPWARD, mode is RoundingMode.DOWNWARD)


def round_directed(value: Value, element: Type, mode: RoundingMode) -> Value:
    """Round `value` to `element`. An overflow toward zero gives the largest finite number."""
    float_format, data = get_format(element), value.data
    rounded = float_format.round(data, _TO_INTEGER[mode])
    if float_format.has_infinity:
        clamped = np.isinf(rounded) & np.isfinite(data) & _is_truncating(mode, data)
        rounded = np.where(clamped, np.copysign(float_format.largest, data), rounded)
    return float_format.round_value(Value(rounded, value.definedness))


def _compute_sum_residual(a: Array, b: Array) -> Array:
    """The exact `a + b` minus its float64 rounding (Knuth's TwoSum)."""
    total = a + b
    rounded_b = total - a
    return (a - (total - rounded_b)) + (b - rounded_b)


def _round_to_odd(nearest: Array, residual: Array) -> Array:
    """Keep the information that `nearest` is inexact in its last bit, to avoid double rounding."""
    needs_step = (np.abs(residual) > 0) & (nearest.view(np.int64) & 1 == 0)
    return np.where(needs_step, np.nextafter(nearest, residual * np.inf), nearest)


def _fuse_numbers(a: float, b: float, c: float) -> float:
    try:
        return math.fma(a, b, c)
    except OverflowError:
        return math.copysign(math.inf, a * b + c)
    except ValueError:
        return math.nan


def _fuse_float64(a: Array, b: Array, c: Array) -> Array:
    return np.asarray(np.frompyfunc(_fuse_numbers, 3, 1)(a, b, c), np.float64)


def compute_fma(a: Value, b: Value, c: Value, element: Type) -> Value:
    """`a * b + c`, rounded once to `element`."""
    if element.width == 64:
        return derive_value(_fuse_float64(a.data, b.data, c.data), a, b, c)
    product = a.data * b.data  # exact
    data = _round_to_odd(product + c.data, _compute_sum_residual(product, c.data))
    return get_format(element).round_value(derive_value(data, a, b, c))


def compute_rounded(
    operation: Callable[[Array, Array], Array],
    a: Value,
    b: Value,
    element: Type,
    mode: RoundingMode,
) -> Value:
    """Apply `operation`, one of `operator`'s add, sub, mul and truediv, and round in `mode`."""
    x, y = a.data, b.data
    nearest = operation(x, y)
    additive = operation in (operator.add, operator.sub)
    if additive:
        y = y if operation is operator.add else -y
        residual = _compute_sum_residual(x, y)
        if mode is RoundingMode.DOWNWARD:  # an exact zero is negative, unless both terms are +0
            nearest = np.where(nearest == 0, -(-x - y), nearest)
    elif operation is operator.mul:
        residual = _fuse_float64(x, y, -nearest)
    else:
        residual = _fuse_float64(-nearest, y, x) / y
    if element.width < 64:
        return round_directed(derive_value(_round_to_odd(nearest, residual), a, b), element, mode)
    neighbor = np.nextafter(nearest, residual * np.inf)
    away = np.abs(neighbor) > np.abs(nearest)
    if mode is RoundingMode.TO_NEAREST_AWAY:
        step = away & (neighbor - nearest == 2 * residual)
    else:
        step = (np.abs(residual) > 0) & (away != _is_truncating(mode, nearest))
    result = derive_value(np.where(step, neighbor, nearest), a, b)
    regular = np.isfinite(x) & np.isfinite(y) & (x != 0) & (y != 0)
    extreme = np.abs(nearest) > _MAX_EXACT_RESIDUAL
    if not additive:
        extreme |= np.minimum(np.abs(nearest), np.abs(x)) < _MIN_EXACT_RESIDUAL
    return result.mark(regular & extreme, UNSPECIFIED)
