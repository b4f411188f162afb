"""Marking results for which the program permits a rounding error."""

from collections.abc import Callable

import numpy as np

from ..ir.types import Type
from .floats import get_format
from .perturbation import get_perturbation
from .value import ANY_ZERO, APPROXIMATE, SATURATED, UNSPECIFIED, Array, Value, has_any

# The error bound of a transcendental function, in units in the last place.
_MAX_FUNCTION_ULPS = 16


def get_ulp_bound(element: Type) -> int:
    """The error bound of a transcendental on `element`: at most a quarter of the value."""
    return max(1, min(_MAX_FUNCTION_ULPS, 2 ** get_format(element).precision // 8))


def add_noise(
    value: Value, element: Type, get_error: Callable[[], Array], needs_fastmath: bool = False
) -> Value:
    """Under a perturbation, move each finite lane of `value` by up to `get_error()`.

    With `needs_fastmath`, only fastmath flags permit that error.
    """
    perturbation = get_perturbation()
    if perturbation is None or (needs_fastmath and not perturbation.honor_fastmath):
        return value
    value = value.broadcast(perturbation.get_full_shape(value.data.shape))
    float_format, error, data = get_format(element), get_error(), value.data
    factors = perturbation.draw_factors(data.shape, float_format.precision)
    noisy = float_format.round(data + error * factors)
    return Value(np.where((error > 0) & np.isfinite(data), noisy, data), value.definedness)


def mark_inexact(
    value: Value, where: Array, element: Type, get_error: Callable[[], Array]
) -> Value:
    """Mark the lanes in `where` as approximate, with the absolute error that `get_error` returns.

    The other lanes get noise too: they are exact in isolation, but a compiler may regroup their
    operands with inexact ones.
    """
    return add_noise(value, element, get_error).mark(where, APPROXIMATE)


def mark_lost_phase(result: Value, argument: Value, period: Array | float, element: Type) -> Value:
    """Mark the `result` of a periodic function as unspecified where rounding its inexact
    `argument` may move that by a good part of the `period`."""
    if argument.definedness is None:
        return result
    error = get_ulp_bound(element) * get_format(element).compute_ulp(argument.data)
    return result.mark(
        (argument.definedness > ANY_ZERO) & (error > np.abs(period) / 2), UNSPECIFIED
    )


def mark_saturated(value: Value, where: Array) -> Value:
    """Record that the approximate lanes in `where` no longer vary with their inputs."""
    if value.definedness is None or not has_any(
        saturated := where & (value.definedness == APPROXIMATE)
    ):
        return value
    return Value(value.data, np.where(saturated, np.uint8(SATURATED), value.definedness))
