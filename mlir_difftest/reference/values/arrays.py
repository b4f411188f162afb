"""Conversion between users' NumPy arrays and the interpreter's values."""

import numpy as np
from numpy.typing import ArrayLike

from ..errors import UsageError
from ..ir.memref_types import get_logical_type
from ..ir.types import DYNAMIC, Type, is_unsigned
from .inputs import convert_numbers
from .value import Array, Value

_NUMPY_FLOATS = {"f16": np.float16, "f64": np.float64}  # f32 holds every other format


def convert_to_value(array: ArrayLike, type_: Type, label: str) -> Value:
    """Return `array` as one trial of `type_`; for a memref, of its contents.

    Floats are rounded to the element type. Raises `UsageError`, which names `label`, if the shape
    differs or the element type cannot hold the numbers.
    """
    data, logical_type = np.asarray(array), get_logical_type(type_)
    element, shape = logical_type.element, logical_type.get_shape_at(1)
    if not (element.is_int or element.is_float):
        raise UsageError(f"{label}: an array cannot hold a value of type {type_}")
    has_shape = data.ndim == len(shape) and all(
        size in (actual, DYNAMIC) for size, actual in zip(shape, data.shape, strict=True)
    )
    if not (has_shape or logical_type.unranked):
        raise UsageError(f"{label}: an array of shape {list(data.shape)} does not match {type_}")
    if not np.can_cast(data.dtype, np.float64 if element.is_float else np.int64, "same_kind"):
        raise UsageError(f"{label}: an array of {data.dtype} does not match {type_}")
    if element.is_int and data.size:
        low, high = int(data.min()), int(data.max())
        if low < -(1 << element.width - 1) or high >= 1 << element.width:
            raise UsageError(f"{label}: the range {low} to {high} does not fit in {element}")
    dtype = np.float64 if element.is_float else np.int64 if element.width <= 64 else object
    with np.errstate(all="ignore"):
        return Value(convert_numbers(data[..., None].astype(dtype), element))


def convert_to_array(data: Array, element: Type) -> Array:
    """Return the interpreter's lanes `data` in the smallest NumPy type that holds `element`."""
    if element.is_float:
        return data.astype(_NUMPY_FLOATS.get(element.text, np.float32))
    if element.width == 1:
        return data.astype(bool)
    if not element.is_int or element.width > 64:
        return data
    byte_count = next(count for count in (1, 2, 4, 8) if 8 * count >= element.width)
    if is_unsigned(element):
        return data.astype(f"u{byte_count}") & (1 << element.width) - 1
    return data.astype(f"i{byte_count}")
