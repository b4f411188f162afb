"""The float ops of `arith`."""

import operator

import numpy as np

from ..interpreter.core import Interpreter, register_semantics
from ..ir.ops import Op
from ..ir.types import Type, make_scalar_type
from ..values.directed_rounding import RoundingMode, compute_rounded, round_directed
from ..values.floats import get_format
from ..values.integers import from_bool, get_signed_max, get_signed_min, to_unsigned, wrap
from ..values.rounding import mark_lost_phase, mark_saturated
from ..values.value import ANY_ZERO, POISON, UNSPECIFIED, Array, Value, derive_value, has_any
from .arith_int import BinaryFunction, require_same_shape
from .fastmath import apply_fastmath

_CLOSE_FRACTION = 0.25  # the ULP bound of the narrowest types


def mark_unspecified(value: Value, where: Array) -> Value:
    """Mark the lanes in `where` as unspecified."""
    return value.mark(where, UNSPECIFIED)


def mark_equality(result: Value, a: Value, b: Value, is_source: bool = True) -> Value:
    """Mark an equality test as unspecified where an inexact `a` or `b` is close to the other.

    Random noise would almost never hit the one rounding that makes the operands equal. In a source,
    a test against zero always counts as close, since the other operand may be a scaled rounding
    error. A target may add such a test to guard a special case, or one against an
    infinity, which must not hide its results.
    """
    if a is b or (a.definedness is None and b.definedness is None):
        return result
    scale = np.fmax(np.fmax(np.abs(a.data), np.abs(b.data)), 1)
    has_zero = (a.data == 0) | (b.data == 0)
    is_close = ~(np.abs(a.data - b.data) > _CLOSE_FRACTION * scale)
    is_close = is_close | has_zero if is_source else is_close & np.isfinite(scale)
    return mark_unspecified(
        result, is_close & (np.maximum(a.get_definedness(), b.get_definedness()) > ANY_ZERO)
    )


_ARITHMETIC: dict[str, BinaryFunction] = {
    "arith.addf": operator.add,
    "arith.subf": operator.sub,
    "arith.mulf": operator.mul,
    "arith.divf": operator.truediv,
    "arith.remf": np.fmod,
}


@register_semantics(" ".join(_ARITHMETIC), "fastmath roundingmode")
def eval_arithmetic(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    require_same_shape(op, a, b)
    if mode := op.sig.attrs["roundingmode"]:
        rounded = compute_rounded(
            _ARITHMETIC[op.name], a, b, op.sig.out.element, RoundingMode(mode)
        )
        return apply_fastmath(interpreter, op, rounded, a, b)
    exact = derive_value(_ARITHMETIC[op.sig.name](a.data, b.data), a, b)
    if exact.definedness is not None and op.name == "arith.remf":
        exact = mark_lost_phase(exact, Value(a.data, exact.definedness), b.data, op.sig.out.element)
    return apply_fastmath(
        interpreter, op, get_format(op.sig.outs[0].element).round_value(exact), a, b
    )


@register_semantics("arith.negf", "fastmath")
def eval_negf(interpreter: Interpreter, op: Op, a: Value) -> Value:
    return apply_fastmath(
        interpreter,
        op,
        get_format(op.sig.out.element).round_value(Value(-a.data, a.definedness)),
        a,
    )


_EXTREMES: dict[str, np.ufunc] = {
    "maximumf": np.maximum,
    "minimumf": np.minimum,
    "maxnumf": np.fmax,
    "minnumf": np.fmin,
}


def compute_extremum(kind: str, a: Value, b: Value) -> Value:
    result = derive_value(_EXTREMES[kind](a.data, b.data), a, b)
    if result.definedness is not None:  # an exact bound hides the approximate operand
        for operand in (a, b):
            result = mark_saturated(
                result, (operand.data == result.data) & (operand.get_definedness() == 0)
            )
    opposite = (a.data == b.data) & (np.signbit(a.data) != np.signbit(b.data))
    if not has_any(opposite):
        return result
    if "num" in kind:
        return result.mark(opposite, ANY_ZERO)
    return Value(
        np.where(opposite, 0.0 if kind == "maximumf" else -0.0, result.data), result.definedness
    )


@register_semantics(" ".join(f"arith.{kind}" for kind in _EXTREMES), "fastmath")
def eval_extremum(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    require_same_shape(op, a, b)
    return apply_fastmath(interpreter, op, compute_extremum(op.sig.name[6:], a, b), a, b)


_ORDERED: tuple[BinaryFunction, ...] = (
    lambda a, b: (a < b) & False,
    operator.eq,
    operator.gt,
    operator.ge,
    operator.lt,
    operator.le,
    lambda a, b: (a < b) | (a > b),
    lambda a, b: (a == a) & (b == b),
)
# Each predicate from `ueq` (8) to `true` (15) is the negation of an ordered one.
_NEGATED = (6, 5, 4, 3, 2, 1, 7, 0)
_EQUALITY_PREDICATES = (1, 6, 8, 13)


@register_semantics("arith.cmpf", "predicate fastmath")
def eval_cmpf(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    require_same_shape(op, a, b)
    predicate = op.sig.attrs["predicate"]
    holds = (
        _ORDERED[predicate](a.data, b.data)
        if predicate < 8
        else ~_ORDERED[_NEGATED[predicate - 8]](a.data, b.data)
    )
    result = derive_value(from_bool(holds), a, b)
    if predicate in _EQUALITY_PREDICATES:
        result = mark_equality(result, a, b, interpreter.source is None)
        interpreter.update_count += result.definedness is not None  # the sides must not share it
    return apply_fastmath(interpreter, op, result, a, b)


def convert_float(a: Value, element: Type, mode: int | None = None) -> Value:
    """Convert `a` to the float type `element`, in the rounding `mode` of `arith`."""
    if mode:
        return round_directed(derive_value(a.data, a), element, RoundingMode(mode))
    return get_format(element).round_value(derive_value(a.data, a))


@register_semantics("arith.extf arith.truncf arith.convertf", "fastmath roundingmode")
def eval_float_cast(interpreter: Interpreter, op: Op, a: Value) -> Value:
    return apply_fastmath(
        interpreter, op, convert_float(a, op.sig.out.element, op.sig.attrs["roundingmode"]), a
    )


@register_semantics("arith.scaling_extf arith.scaling_truncf", "fastmath roundingmode")
def eval_scaling_cast(interpreter: Interpreter, op: Op, a: Value, scale: Value) -> Value:
    """The scale becomes a power of two, and the arithmetic is done in the wider type."""
    require_same_shape(op, a, scale)
    extends = op.name == "arith.scaling_extf"
    wide = op.sig.out.element if extends else op.sig.ins[0].element
    factor = convert_float(convert_float(scale, make_scalar_type("f8E8M0FNU")), wide)
    value = convert_float(a, wide)  # the wider type may have the smaller range
    scaled = value.data * factor.data if extends else value.data / factor.data
    result = convert_float(derive_value(scaled, value, factor), wide)
    return apply_fastmath(
        interpreter, op, convert_float(result, op.sig.out.element, op.sig.attrs["roundingmode"]), a
    )


def convert_int_to_float(a: Value, width: int, element: Type, signed: bool = True) -> Value:
    data = a.data if signed else to_unsigned(a.data, width)
    if width > 53 and element.width < 64:
        # Fold the bits that float64 would round away into a sticky one, to round only once.
        low = data & 0x7FF
        sticky = np.where(low != 0, (data - low) | 0x800, data)
        data = np.where((data > 2**53) | (data < -(2**53)), sticky, data)
    result = get_format(element).round_value(derive_value(data.astype(np.float64), a))
    return (
        result.mark(np.abs(result.data) > 2.0**63, UNSPECIFIED)
        if width > 64 > element.width
        else result
    )


@register_semantics("arith.sitofp arith.uitofp", "nonNeg")
def eval_int_to_float(interpreter: Interpreter, op: Op, a: Value) -> Value:
    sig = op.sig
    result = convert_int_to_float(a, sig.ins[0].width, sig.out.element, sig.name == "arith.sitofp")
    return result.mark(a.data < 0, POISON) if sig.attrs["nonNeg"] else result


def convert_float_to_int(a: Value, width: int, signed: bool = True) -> Value:
    """The documentation does not say what a number out of range gives, so it is unspecified."""
    low, high = (get_signed_min(width), get_signed_max(width)) if signed else (0, 2**width - 1)
    integral = np.trunc(a.data)
    fits = (integral >= max(low, -(2**63))) & (
        integral < float(min(high + 1, 2**64 - 2**63 * signed))
    )
    data = np.where(fits, integral, 0).astype(np.int64 if signed else np.uint64)
    return derive_value(wrap(data, width), a).mark(~fits, UNSPECIFIED)


@register_semantics("arith.fptosi arith.fptoui")
def eval_float_to_int(interpreter: Interpreter, op: Op, a: Value) -> Value:
    return convert_float_to_int(a, op.sig.out.width, op.name == "arith.fptosi")


def to_bits(a: Value, element: Type) -> Value:
    """The bit pattern of `a`, which is unspecified for a NaN or an inexact lane."""
    if not element.is_float:
        return a
    bits = derive_value(get_format(element).to_bits(a.data), a)
    return mark_unspecified(
        bits, np.isnan(a.data) if a.definedness is None else np.isnan(a.data) | (a.definedness != 0)
    )


def from_bits(a: Value, element: Type) -> Value:
    if not element.is_float:
        return a
    result = Value(get_format(element).from_bits(a.data), a.definedness)
    return result if element.width > 8 else result.mark(np.isnan(result.data), UNSPECIFIED)


@register_semantics("arith.bitcast tensor.bitcast")
def eval_bitcast(interpreter: Interpreter, op: Op, a: Value) -> Value:
    return from_bits(to_bits(a, op.sig.ins[0].element), op.sig.out.element)
