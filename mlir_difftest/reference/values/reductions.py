"""Combining kinds, shared by every op that reduces or contracts.

No op fixes the order of a float reduction. A lane is therefore exact only if every order gives
the same result, and approximate otherwise.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import prod

import numpy as np

from ..errors import Unsupported
from ..ir.types import Type
from .floats import FloatFormat, get_format
from .integers import get_signed_max, get_signed_min, to_unsigned, widen, wrap
from .rounding import mark_inexact
from .value import ANY_ZERO, UNSPECIFIED, Array, Value, derive_value, has_any, merge_values

type Axes = tuple[int, ...]

# The combining kind that each scalar op is.
KIND_OF_OP = {
    "arith.addi": "add", "arith.addf": "add", "arith.muli": "mul", "arith.mulf": "mul",
    "arith.andi": "and", "arith.ori": "or", "arith.xori": "xor",
    "arith.maxsi": "maxsi", "arith.minsi": "minsi", "arith.maxui": "maxui", "arith.minui": "minui",
    "arith.maximumf": "maximumf", "arith.minimumf": "minimumf",
    "arith.maxnumf": "maxnumf", "arith.minnumf": "minnumf",
}  # fmt: skip
INT_KINDS = ("add", "mul", "and", "or", "xor", "maxsi", "minsi", "maxui", "minui")
FLOAT_KINDS = ("add", "mul", "maximumf", "minimumf", "maxnumf", "minnumf")

_UFUNCS: dict[str, np.ufunc] = {
    "add": np.add, "mul": np.multiply, "and": np.bitwise_and, "or": np.bitwise_or,
    "xor": np.bitwise_xor, "maxsi": np.maximum, "minsi": np.minimum, "maxui": np.maximum,
    "minui": np.minimum, "maximumf": np.maximum, "minimumf": np.minimum, "maxnumf": np.fmax,
    "minnumf": np.fmin,
}  # fmt: skip

# Above this many products, a sum of products goes through BLAS instead of materializing the products.
_DIRECT_PRODUCTS = 2**16


def get_combining_op(kind: str, element: Type) -> str:
    suffix = "f" if element.is_float else "i"
    return next(op for op, k in KIND_OF_OP.items() if k == kind and op.endswith(suffix))


@cache
def get_neutral_element(kind: str, element: Type) -> float:
    """The number that leaves every other unchanged under `kind`."""
    if kind not in (FLOAT_KINDS if element.is_float else INT_KINDS):
        raise Unsupported(f"combining kind {kind} on {element}")
    if element.is_float:
        extremes = {"maximumf": -np.inf, "minimumf": np.inf}
        return {"add": -0.0, "mul": 1.0, **extremes}.get(kind, np.nan)
    limits = {"maxsi": get_signed_min(element.width), "minsi": get_signed_max(element.width)}
    return {"mul": -1 if element.width == 1 else 1, "and": -1, "minui": -1, **limits}.get(kind, 0)


def reduce(kind: str, value: Value, axes: Axes, element: Type) -> Value:
    """Combine the lanes along `axes`, which disappear."""
    data, start = value.data, get_neutral_element(kind, element)
    definedness = (
        None if value.definedness is None else np.maximum.reduce(value.definedness, axes, initial=0)
    )
    if element.is_int:
        data = widen(data, element.width)
        if kind.endswith("ui"):
            data, start = to_unsigned(data, element.width), start % 2**element.width
        total = wrap(_UFUNCS[kind].reduce(data, axes, initial=start), element.width)
        return (
            Value(total) if definedness is None else derive_value(total, Value(total, definedness))
        )
    total = _UFUNCS[kind].reduce(data, axes, initial=start)
    result = derive_value(total, Value(total, definedness))
    if kind == "add":
        return _round_sum(result, data, axes, element)
    if kind == "mul":
        return _round_product(result, data, axes, element)
    return _resolve_signed_zeros(kind, data, axes, result)


def _bound_sum_error(
    total: Array, magnitude: Array, count: Array, float_format: FloatFormat
) -> Array:
    """The error of a sum of `count` nonzero terms whose absolute values add up to `magnitude`.

    The first term covers independent rounding errors with a margin of 8 standard deviations. The
    second is the worst case for terms of one sign, whose errors can all have one direction.
    """
    error = np.sqrt(count) * magnitude + count * np.abs(total) / 2
    return error * 2.0**-float_format.precision * (count > 1)


def _finish_sum(
    result: Value, inexact: Array, magnitude: Array, element: Type, get_error: Callable[[], Array]
) -> Value:
    """Round a sum. It is unspecified if a partial sum may overflow."""
    float_format = get_format(element)
    inexact = inexact | (magnitude >= float_format.exact_limit)
    rounded = mark_inexact(float_format.round_value(result), inexact, element, get_error)
    rounded = rounded.mark(inexact & ~(magnitude < float_format.largest / 2), UNSPECIFIED)
    # Partial sums may start from +0, which upstream takes as neutral.
    return rounded.mark(result.data == 0, ANY_ZERO)


def _get_finite_sizes(data: Array) -> Array:
    """The absolute values of `data`, with zero for each NaN and infinity."""
    return np.abs(data, out=np.zeros(data.shape), where=np.isfinite(data))


def _round_sum(result: Value, terms: Array, axes: Axes, element: Type) -> Value:
    float_format = get_format(element)
    magnitude = np.add.reduce(_get_finite_sizes(terms), axes)

    def get_error() -> Array:
        count = np.count_nonzero(terms, axes)
        return _bound_sum_error(result.data, magnitude, count, float_format)

    inexact = np.logical_or.reduce(float_format.is_off_grain(terms), axes)
    return _finish_sum(result, inexact, magnitude, element, get_error)


def _round_product(result: Value, factors: Array, axes: Axes, element: Type) -> Value:
    """Round a product. It is unspecified if a partial product may overflow or underflow."""
    float_format, sizes = get_format(element), np.abs(factors)
    largest = np.multiply.reduce(np.fmax(sizes, 1), axes)
    smallest = np.multiply.reduce(np.where(sizes > 0, np.fmin(sizes, 1), 1), axes)
    inexact = np.logical_or.reduce(np.rint(factors) - factors != 0, axes)
    inexact |= largest > float_format.exact_limit
    in_range = (largest < float_format.largest / 2) & (smallest > 2.0**float_format.min_exponent)

    def get_error() -> Array:
        count = np.count_nonzero(sizes != 1, axes)
        return np.abs(result.data) * count * 2.0 ** (1 - float_format.precision)

    rounded = mark_inexact(float_format.round_value(result), inexact, element, get_error)
    return rounded.mark(inexact & ~in_range, UNSPECIFIED)


def _resolve_signed_zeros(kind: str, data: Array, axes: Axes, result: Value) -> Value:
    zero = result.data == 0
    if not has_any(zero):
        return result
    negative = np.logical_or.reduce((data == 0) & np.signbit(data), axes)
    positive = np.logical_or.reduce((data == 0) & ~np.signbit(data), axes)
    both = zero & negative & positive
    if "num" in kind:
        return result.mark(both, ANY_ZERO)
    return Value(
        np.where(both, 0.0 if kind == "maximumf" else -0.0, result.data), result.definedness
    )


def accumulate(kind: str, terms: Value, axes: Axes, start: Value, element: Type) -> Value:
    """Reduce `terms` together with `start`, which has the shape of the result."""
    if element.is_int:
        return combine(kind, reduce(kind, terms, axes, element), start, element)
    kept = [axis for axis in range(terms.data.ndim) if axis not in axes]
    count = prod([terms.data.shape[axis] for axis in axes])

    def concatenate_terms(many: Array, one: Array) -> Array:
        return np.concatenate([many.transpose(*axes, *kept).reshape(count, *one.shape), one[None]])

    return reduce(kind, merge_values(concatenate_terms, terms, start), (0,), element)


def combine(kind: str, a: Value, b: Value, element: Type) -> Value:
    """Two values under a combining kind. A single operation is exact, as it has only one order."""
    if kind.endswith("ui") or (element.is_float and kind not in ("add", "mul")):
        return reduce(
            kind, merge_values(lambda *x: np.stack(np.broadcast_arrays(*x)), a, b), (0,), element
        )
    data = _UFUNCS[kind](a.data, b.data)
    if element.is_int:
        return derive_value(wrap(data, element.width), a, b)
    return get_format(element).round_value(derive_value(data, a, b))


def multiply(a: Value, b: Value, element: Type) -> Value:
    """A product that may be fused into a sum, so that it is exact only if it needs no rounding."""
    result = combine("mul", a, b, element)
    if element.is_int:
        return result
    float_format = get_format(element)
    inexact = float_format.is_inexact_product(a.data, b.data, a.data * b.data)
    overflow = inexact & np.isinf(result.data)

    def get_error() -> Array:
        return 2 * float_format.compute_ulp(result.data) * inexact

    return mark_inexact(result, inexact, element, get_error).mark(overflow, UNSPECIFIED)


def contract(kind: str, a: Value, b: Value, axes: Axes, start: Value, element: Type) -> Value:
    """Reduce the products of two values whose axes are the same loops, of full size or 1."""
    sizes, pairs = iter(start.data.shape), enumerate(zip(a.data.shape, b.data.shape, strict=True))
    shape = tuple([(x if y == 1 else y) if axis in axes else next(sizes) for axis, (x, y) in pairs])
    if kind != "add" or prod(shape) <= _DIRECT_PRODUCTS or element.width > 64:
        return accumulate(kind, multiply(a, b, element).broadcast(shape), axes, start, element)

    x, y = a.data, b.data
    operands = [
        Value(start.data, np.maximum.reduce(v.definedness, axes))
        for v in (a, b)
        if v.definedness is not None
    ]
    if element.is_int:
        float_x, float_y = x.astype(np.float64), y.astype(np.float64)
        fits = _sum_products(np.abs(float_x), np.abs(float_y), axes).max() < 2**53
        total = _sum_products(float_x, float_y, axes) if fits else _sum_products(x, y, axes)
        return derive_value(
            wrap(total.astype(np.int64) + start.data, element.width), start, *operands
        )
    float_format = get_format(element)
    total = _sum_products(x, y, axes) + start.data
    # A NaN or an infinity among the terms decides the sum in every order.
    x_size, y_size, start_size = (_get_finite_sizes(each) for each in (x, y, start.data))
    magnitude = _sum_products(x_size, y_size, axes) + start_size
    inexact = float_format.is_off_grain(start.data) | ~np.isfinite(magnitude)
    for factor in (x, y):
        inexact = inexact | np.logical_or.reduce(np.rint(factor) != factor, axes)

    def get_error() -> Array:
        count = _sum_products((x != 0).astype(np.float32), (y != 0).astype(np.float32), axes) + 1
        product_error = magnitude * 2.0**-float_format.precision + count * float_format.smallest
        return _bound_sum_error(total, magnitude, count, float_format) + product_error * (count > 1)

    return _finish_sum(
        derive_value(total, start, *operands), inexact, magnitude, element, get_error
    )


def _sum_products(x: Array, y: Array, axes: Sequence[int]) -> Array:
    shape = np.broadcast_shapes(x.shape, y.shape)
    kept = [axis for axis in range(x.ndim) if axis not in axes]
    x_axes, y_axes = ([axis for axis in range(v.ndim) if v.shape[axis] != 1] for v in (x, y))
    out = [axis for axis in kept if shape[axis] != 1]
    total: Array = np.einsum(x.squeeze(), x_axes, y.squeeze(), y_axes, out, optimize=True)
    return total.reshape([shape[axis] for axis in kept])
