"""Two's-complement integers of any width."""

import numpy as np

from .value import Array

_INT64, _UINT64 = np.dtype(np.int64), np.dtype(np.uint64)
_NATIVE = {width: np.dtype(f"int{width}") for width in (8, 16, 32)}
_SPARE_BITS = [np.array(64 - width) for width in range(64)]


def wrap(data: Array, width: int) -> Array:
    """Keep the low `width` bits, sign-extended."""
    if width > 64 or data.dtype.hasobject:
        half = 1 << (width - 1)
        wrapped = ((data.astype(object) + half) & (2 * half - 1)) - half
        return wrapped if width > 64 else wrapped.astype(_INT64)
    if width in _NATIVE:
        return data.astype(_NATIVE[width]).astype(_INT64)
    if data.dtype is not _INT64:
        data = data.astype(_INT64)
    return data if width == 64 else data << _SPARE_BITS[width] >> _SPARE_BITS[width]


def to_unsigned(data: Array, width: int) -> Array:
    """The same bits read as an unsigned number."""
    return data.view(_UINT64) if width == 64 else data & ((1 << width) - 1)


def widen(data: Array, bits: int) -> Array:
    """The same numbers in a representation that holds results of `bits` bits, sign included."""
    return data.astype(object) if bits > 64 else data


def from_bool(mask: Array) -> Array:
    """An `i1`, whose true is -1."""
    return -mask.astype(_INT64)


def get_signed_min(width: int) -> int:
    return -(1 << (width - 1))


def get_signed_max(width: int) -> int:
    return (1 << (width - 1)) - 1


def wrap_number(number: int, width: int) -> int:
    return (number - get_signed_min(width)) % (1 << width) + get_signed_min(width)
