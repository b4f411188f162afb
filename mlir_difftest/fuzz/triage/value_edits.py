"""Edits that exclude a class of values from inputs and constants."""

from collections.abc import Callable, Iterable

import numpy as np

from ...reference.ir.types import INDEX, Type
from ...reference.values.floats import get_format
from ...reference.values.integers import get_signed_max
from ...reference.values.value import Array, Value
from .edit_registry import Condition

_MAX_ORDINARY = 100  # the largest magnitude that is not extreme, in a type of 16 bits or more
_MIN_ORDINARY = 2.0**-10


def _is_negative_zero(data: Array, element: Type) -> Array:
    return np.asarray((data == 0) & np.signbit(data))


def _exclude_nan(data: Array, element: Type) -> Array:
    return np.where(np.isnan(data), 1.0, data) if element.is_float else data


def _exclude_infinity(data: Array, element: Type) -> Array:
    if not element.is_float:
        return data
    return np.where(np.isinf(data), np.copysign(get_format(element).largest, data), data)


def _exclude_negative_zero(data: Array, element: Type) -> Array:
    return np.where(_is_negative_zero(data, element), 0.0, data) if element.is_float else data


def _exclude_extreme(data: Array, element: Type) -> Array:
    """Map large and tiny magnitudes to 1 to 4, keeping the sign."""
    if element.is_float:
        magnitude = np.abs(data)
        extreme = np.isfinite(data) & (data != 0)
        extreme &= (magnitude > _MAX_ORDINARY) | (magnitude < _MIN_ORDINARY)
        small = np.abs(np.frexp(data)[1]) % 4 + 1.0
        return np.where(extreme, np.copysign(small, data), data)
    if element.width < 8:
        return data
    limit = min(_MAX_ORDINARY, get_signed_max(element.width) // 8)
    small = data % 4 + 1
    return np.where(data > limit, small, np.where(data < -limit, -small, data))


def _exclude_negative(data: Array, element: Type) -> Array:
    if element.is_float:
        return np.where(data < 0, -data, data)
    return data if element.width == 1 else np.where(data < 0, ~data | 1, data)


def _exclude_zero(data: Array, element: Type) -> Array:
    """Keep -0.0, which has its own edit, and indices, for which 1 can be out of bounds."""
    if element.is_float:
        return np.where((data == 0) & ~np.signbit(data), 1.0, data)
    return data if element.width == 1 or element is INDEX else np.where(data == 0, 1, data)


# Each maps the elements of one type to elements of that type.
VALUE_EDITS: dict[Condition, Callable[[Array, Type], Array]] = {
    Condition.NAN: _exclude_nan,
    Condition.INFINITY: _exclude_infinity,
    Condition.NEGATIVE_ZERO: _exclude_negative_zero,
    Condition.EXTREME_VALUE: _exclude_extreme,
    Condition.NEGATIVE_VALUE: _exclude_negative,
    Condition.ZERO: _exclude_zero,
}


def make_input_edit(conditions: Iterable[Condition]) -> Callable[[Value, Type], Value]:
    """Return an `edit_input` function for `refines` that removes all of `conditions`."""
    selected = set(conditions)
    edits = [edit for condition, edit in VALUE_EDITS.items() if condition in selected]

    def edit_input(value: Value, type_: Type) -> Value:
        data = value.data
        for edit in edits:
            data = edit(data, type_.element).astype(data.dtype)
        return Value(data, value.definedness)

    return edit_input
