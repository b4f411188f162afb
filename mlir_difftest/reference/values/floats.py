"""Float formats: rounding, bit patterns, and when a computation is exact."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ..ir.types import BF16, F16, F32, F64, Type
from .integers import wrap
from .value import UNSPECIFIED, Array, Value

_EXPONENT = 0x7FF << 52
_FLOAT64 = np.dtype(np.float64)
_NATIVE = {F16: np.dtype(np.float16), F32: np.dtype(np.float32), F64: _FLOAT64}


class FloatFormat:
    """The limits and the rounding of the float type `element`."""

    def __init__(self, element: Type) -> None:
        self.width = element.width
        self.native = element in _NATIVE
        # A bf16 is the upper half of an f32.
        self.padding = 16 if element is BF16 else 0
        if self.native or self.padding:
            self.dtype: Any = _NATIVE.get(element, np.float32)
            info: Any = np.finfo(self.dtype)
        else:
            import ml_dtypes  # imported lazily: it doubles the start-up time

            self.dtype = getattr(
                ml_dtypes, "float" + element.text[1:].lower().replace("e", "_e", 1)
            )
            info = ml_dtypes.finfo(self.dtype)  # type: ignore[no-untyped-call]
        self.bits = np.dtype(f"u{np.dtype(self.dtype).itemsize}")
        self.precision = int(info.nmant) + 1 - self.padding
        self.min_exponent = int(info.minexp)
        self.largest = (2 - 2.0**-7) * 2.0**127 if self.padding else float(info.max)
        self.smallest = float(info.smallest_subnormal) * 2**self.padding
        self.has_infinity = "FN" not in element.text
        self.has_negative_zero = not element.text.endswith("UZ")
        self.has_sign = not element.text.endswith("FNU")
        # Multiples of `grain` add up exactly, in any order, while they stay below the limit.
        self.grain = 1 / 16 if self.precision >= 24 else 1.0
        self.exact_limit = min(self.largest, self.grain * 2.0**self.precision)

    def round(self, data: Array, to_integer: Callable[[Array], Array] = np.rint) -> Array:
        """Round once. A number beyond the largest finite one becomes infinite."""
        if self.native and to_integer is np.rint:
            return data if self.width == 64 else data.astype(self.dtype).astype(_FLOAT64)
        unit = self.compute_ulp(data)
        rounded = to_integer(data / unit) * unit
        if not self.has_negative_zero:
            rounded += 0.0
        return np.where(np.abs(rounded) > self.largest, rounded * np.inf, rounded)

    def round_value(self, value: Value) -> Value:
        """Round to nearest. A lane that the format cannot represent becomes unspecified."""
        data = self.round(value.data)
        if self.has_infinity:
            return Value(data, value.definedness)
        unrepresentable = (
            ~np.isfinite(data) if self.has_sign else ~(data == value.data) | (data <= 0)
        )
        representable = np.where(unrepresentable, 1.0, data).astype(self.dtype).astype(np.float64)
        return Value(representable, value.definedness).mark(
            unrepresentable | np.isinf(data), UNSPECIFIED
        )

    def compute_ulp(self, data: Array) -> Array:
        power = (data.view(np.int64) & _EXPONENT).view(np.float64)  # the weight of the leading bit
        finite = np.minimum(np.maximum(power, 2.0**self.min_exponent), 2.0**1023)
        return finite * 2.0 ** (1 - self.precision)

    def to_bits(self, data: Array) -> Array:
        return wrap(data.astype(self.dtype).view(self.bits) >> self.padding, self.width)

    def from_bits(self, data: Array) -> Array:
        bits = data.astype(self.bits) << self.padding
        if self.width < 8:
            bits &= (1 << self.width) - 1
        return bits.view(self.dtype).astype(np.float64)

    def is_off_grain(self, data: Array) -> Array:
        """The finite lanes that are no multiple of `grain`."""
        scaled = data / self.grain
        result: Array = np.rint(scaled) - scaled != 0
        return result & np.isfinite(data)

    def is_inexact_product(self, a: Array, b: Array, product: Array) -> Array:
        """Where the float64 `product` of `a` and `b` is not a number of this format."""
        if self.width < 64:
            unrepresentable = self.round(product) != product
        else:
            unrepresentable = (a.astype(np.float32) != a) | (b.astype(np.float32) != b)
        result: Array = unrepresentable & np.isfinite(a) & np.isfinite(b)
        return result


@cache
def get_format(element: Type) -> FloatFormat:
    return FloatFormat(element)
