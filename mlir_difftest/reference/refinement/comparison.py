"""Lane-wise refinement of one value by another."""

import numpy as np

from ..ir.types import Type
from ..values.floats import get_format
from ..values.value import ANY_ZERO, POISON, UNSPECIFIED, Array, Value, has_any

# An approximate lane that is this close to its expected value needs no rerun with noise.
BASE_TOLERANCE_ULPS = 2


def find_differences(a: Array, b: Array, element: Type) -> Array:
    """The lanes in which `a` and `b` differ. All NaNs are equal, and the two zeros are not."""
    if element.is_float:
        return ((a != b) | (np.signbit(a) != np.signbit(b))) & ((a == a) | (b == b))
    return a != b


def compare_lanes(expected: Value, actual: Value, element: Type) -> tuple[Array, Array | None]:
    """The lanes of `actual` that are wrong, and those that differ but may be explained by rounding.

    The second mask is None if it is empty.
    """
    a, b = expected.data, actual.data
    differs = find_differences(a, b, element)
    if expected.definedness is None and actual.definedness is None:
        return differs, None
    expected_level, actual_level = expected.get_definedness(), actual.get_definedness()
    if element.is_float and has_any(differs):
        differs &= ~((np.maximum(expected_level, actual_level) >= ANY_ZERO) & (a == b))
        close = np.abs(a - b) <= BASE_TOLERANCE_ULPS * get_format(element).compute_ulp(a)
        differs &= ~(close & (expected_level > ANY_ZERO))
    poison = actual_level == POISON
    differs = (differs | poison) & (expected_level < UNSPECIFIED) & (actual_level != UNSPECIFIED)
    inexact = (expected_level > ANY_ZERO) | ((actual_level > ANY_ZERO) & ~poison)
    suspect = differs & inexact
    return (differs & ~inexact, suspect) if has_any(suspect) else (differs, None)
