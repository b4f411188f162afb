"""The elementwise ops of `tosa`, as the TOSA specification defines them.

A lane is unspecified where one of the specification's REQUIRE conditions fails.
"""

import operator
from collections.abc import Callable
from math import prod

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import (
    Interpreter,
    SizeMismatch,
    UndefinedBehavior,
    register_semantics,
    require_lanes,
    require_shape,
)
from ..ir.ops import Op
from ..ir.types import BF16, DYNAMIC, F16, F32, Shape, Type, is_unsigned
from ..values.floats import get_format
from ..values.integers import from_bool, get_signed_max, get_signed_min, to_unsigned, widen, wrap
from ..values.literals import LITERALS
from ..values.perturbation import get_perturbation
from ..values.value import (
    ANY_ZERO,
    APPROXIMATE,
    UNSPECIFIED,
    Array,
    Value,
    derive_value,
    has_any,
    select_lanes,
)
from .arith_float import (
    compute_extremum,
    convert_float,
    convert_float_to_int,
    convert_int_to_float,
    mark_equality,
    mark_unspecified,
)
from .arith_int import divide_toward_zero
from .math import TRANSCENDENTAL, approximate, count_bits
from .tosa_types import check_tosa_result

type Function = Callable[..., Array]


def flush_subnormals(value: Value, type_: Type) -> Value:
    """Mark the subnormal lanes of `value` as approximate, if `type_` may flush them to zero.

    Under a perturbation, each such lane is either kept or flushed.
    """
    if type_.element not in (F16, BF16, F32):
        return value
    magnitude = np.abs(value.data)
    subnormal = (magnitude > 0) & (magnitude < 2.0 ** get_format(type_.element).min_exponent)
    if not has_any(subnormal):
        return value
    if (perturbation := get_perturbation()) is not None:
        flushed = subnormal & (perturbation.draw_signs(subnormal.shape) > 0)
        value = Value(np.where(flushed, value.data * 0.0, value.data), value.definedness)
    return value.mark(subnormal, APPROXIMATE)


def finish_result(op: Op, result: Value, has_signed_zero: Array | None = None) -> Value:
    """Check the shape of the `result` of `op`, and apply the freedoms of a float result.

    The specification's accuracy rules accept a zero of either sign, except in the lanes of
    `has_signed_zero`, for which it gives the sign.
    """
    if op.sig.out.is_float:
        result = flush_subnormals(result, op.sig.out)
        is_zero = result.data == 0
        if has_signed_zero is not None:
            is_zero &= ~has_signed_zero
        result = result.mark(is_zero, ANY_ZERO)
    return check_tosa_result(op, result)


def _read_operands(op: Op, *operands: Value) -> list[Value]:
    """Check that `operands` can be broadcast together, and let their subnormals be flushed."""
    _check_operand_shapes(op, *operands)
    return [*map(flush_subnormals, operands, op.sig.ins, strict=False)]


def _is_tabulated(operand: Value) -> Array:
    """The lanes for which the specification's table of special values gives a unary op's result."""
    result: Array = (operand.data == 0) | np.isinf(operand.data)
    return result


def require_rank(op: Op, value: Value, rank: int) -> None:
    """Raise `UndefinedBehavior` unless `value` has `rank`; the verifier cannot check an unranked type."""
    require_shape(op, value.shape, (DYNAMIC,) * rank)


def get_axis(op: Op, value: Value) -> int:
    """Return the `axis` attribute of `op`. Raises `UndefinedBehavior` if `value` has no such dim."""
    axis: int = op.sig.attrs["axis"]
    if not 0 <= axis < len(value.shape):
        raise UndefinedBehavior(f"{op.name} gets rank {len(value.shape)} for axis {axis}")
    return axis


def get_scalar(value: Value) -> Value:
    """Return the only element of `value`, such as a zero point. Raises `UndefinedBehavior` otherwise."""
    if prod(value.shape) != 1:
        raise UndefinedBehavior(f"a tensor of shape {list(value.shape)} is used as a scalar")
    return value.reshape(())


def _require_element_kind(op: Op, is_float: bool) -> None:
    """The verifier accepts element types for which the specification does not define `op`."""
    for type_ in (*op.sig.ins, op.sig.out):
        if type_.is_float != is_float:
            raise Unsupported(f"{op.name} on {type_.element}")


def _check_operand_shapes(op: Op, *operands: Value) -> None:
    check_broadcastable(op, *[value.shape for value in operands])


def check_broadcastable(op: Op, *shapes: Shape) -> None:
    """Raise `SizeMismatch` for `op` unless `shapes` can be broadcast together."""
    if shapes.count(shapes[0]) == len(shapes):
        return
    lane_count = 1
    for sizes in zip(*[shape[::-1] for shape in shapes], strict=False):
        distinct = sorted(set(sizes) - {1})
        if len(distinct) > 1:
            raise SizeMismatch(op, distinct[0], distinct[1])
        lane_count *= max(sizes)
    require_lanes(lane_count)


def get_numeric_data(value: Value, type_: Type) -> Array:
    """The lanes of `value` as numbers: zero-extended if `type_` is unsigned or boolean."""
    return (
        to_unsigned(value.data, type_.width)
        if is_unsigned(type_) or type_.width == 1
        else value.data
    )


def _narrow_or_mark_overflow(exact_data: Array, out: Type, *operands: Value) -> Value:
    """Narrow `exact_data` to the integer type `out`. A lane that overflows is unspecified."""
    data = wrap(exact_data, out.width)
    return derive_value(data, *operands).mark(data != exact_data, UNSPECIFIED)


def _compute_arithmetic(op: Op, function: Function, *operands: Value) -> Value:
    out = op.sig.out
    if out.is_int:
        return _narrow_or_mark_overflow(
            function(*[widen(v.data, out.width + 1) for v in operands]), out, *operands
        )
    return get_format(out.element).round_value(
        derive_value(function(*[v.data for v in operands]), *operands)
    )


_ARITHMETIC: dict[str, Function] = {
    "tosa.add": operator.add,
    "tosa.sub": operator.sub,
    "tosa.abs": np.abs,
    "tosa.ceil": np.ceil,
    "tosa.floor": np.floor,
}


@register_semantics(" ".join(_ARITHMETIC))
def eval_arithmetic(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    inputs = _read_operands(op, *operands)
    result = _compute_arithmetic(op, _ARITHMETIC[op.name], *inputs)
    is_unary_float = len(inputs) == 1 and op.sig.out.is_float
    return finish_result(op, result, _is_tabulated(inputs[0]) if is_unary_float else None)


@register_semantics("tosa.mul", "shift")
def eval_mul(
    interpreter: Interpreter, op: Op, a: Value, b: Value, shift: Value | None = None
) -> Value:
    a, b = _read_operands(op, a, b)
    out = op.sig.out
    if out.is_float:
        if shift is not None:
            interpreter.mark_unspecified((shift.data != 0).reshape(-1, shift.data.shape[-1]).any(0))
        return finish_result(op, _compute_arithmetic(op, operator.mul, a, b))
    amount = interpreter.get_uniform_scalar(shift, op) if shift else op.sig.attrs["shift"] or 0
    product = widen(a.data, 2 * op.sig.ins[0].width + 1) * b.data
    if amount == 0:
        return check_tosa_result(op, derive_value(wrap(product, out.width), a, b))
    if not 0 < amount < 64 or op.sig.ins[0].width != 32:
        return check_tosa_result(
            op, mark_unspecified(derive_value(wrap(product, out.width), a, b), np.ones(1, bool))
        )
    return check_tosa_result(
        op, _narrow_or_mark_overflow((product + (1 << amount - 1)) >> amount, out, a, b)
    )


@register_semantics("tosa.negate")
def eval_negate(interpreter: Interpreter, op: Op, a: Value, *zero_points: Value) -> Value:
    """Integers are negated in 32 bits and then clipped, so i8 and i16 saturate."""
    out = op.sig.out
    for zero_point in zero_points if out.width != 8 or out.is_float else ():
        interpreter.mark_unspecified(zero_point.data != 0)  # only i8 may have a zero point
    if out.is_float:
        a = flush_subnormals(a, op.sig.ins[0])
        return check_tosa_result(
            op, get_format(out.element).round_value(Value(-a.data, a.definedness))
        )
    if out.width not in (8, 16):
        return check_tosa_result(op, _compute_arithmetic(op, operator.neg, a))
    offsets = [*map(get_scalar, zero_points)]
    negated = sum([offset.data for offset in offsets], -a.data)
    data = np.clip(negated, get_signed_min(out.width), get_signed_max(out.width))
    return check_tosa_result(op, derive_value(data, a, *offsets))


@register_semantics("tosa.intdiv tosa.int_div")
def eval_intdiv(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    _check_operand_shapes(op, a, b)
    is_invalid = (b.data == 0) | ((a.data == get_signed_min(op.sig.out.width)) & (b.data == -1))
    interpreter.mark_unspecified(
        is_invalid | (derive_value(is_invalid, a, b).get_definedness() != 0)
    )
    return check_tosa_result(
        op, derive_value(divide_toward_zero(a.data, np.where(is_invalid, 1, b.data)), a, b)
    )


_BITWISE: dict[str, Function] = {
    f"tosa.{family}_{name}": function
    for family in ("bitwise", "logical")
    for name, function in (
        ("and", operator.and_),
        ("or", operator.or_),
        ("xor", operator.xor),
        ("not", operator.inv),
    )
}
_COMPARISONS = {
    "tosa.equal": operator.eq,
    "tosa.greater": operator.gt,
    "tosa.greater_equal": operator.ge,
}


@register_semantics(" ".join([*_BITWISE, *_COMPARISONS]))
def eval_logic_or_comparison(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    _check_operand_shapes(op, *operands)
    if op.name in _BITWISE:
        _require_element_kind(op, is_float=False)
        return check_tosa_result(
            op, derive_value(_BITWISE[op.name](*[v.data for v in operands]), *operands)
        )
    a, b = map(flush_subnormals, operands, op.sig.ins, strict=False)
    is_true = _COMPARISONS[op.name](
        get_numeric_data(a, op.sig.ins[0]), get_numeric_data(b, op.sig.ins[0])
    )
    result = derive_value(from_bool(is_true), a, b)
    is_float_equality = op.name == "tosa.equal" and op.sig.ins[0].is_float
    return check_tosa_result(op, mark_equality(result, a, b) if is_float_equality else result)


@register_semantics(
    "tosa.logical_left_shift tosa.logical_right_shift tosa.arithmetic_right_shift", "round"
)
def eval_shift(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    _check_operand_shapes(op, a, b)
    _require_element_kind(op, is_float=False)
    width = op.sig.out.width
    outside = (b.data < 0) | (b.data >= width)
    amount = np.where(outside, 0, b.data)
    if "left" in op.name:
        data = a.data << amount
    elif "logical" in op.name:
        data = to_unsigned(a.data, width) >> amount.astype(np.uint64 if width == 64 else np.int64)
    else:
        rounding = (amount > 0) & (a.data >> np.maximum(amount - 1, 0) & 1 == 1)
        data = (a.data >> amount) + (rounding & bool(op.sig.attrs["round"]))
    return check_tosa_result(op, derive_value(wrap(data, width), a, b).mark(outside, UNSPECIFIED))


@register_semantics("tosa.clz")
def eval_clz(interpreter: Interpreter, op: Op, a: Value) -> Value:
    _require_element_kind(op, is_float=False)
    return check_tosa_result(op, derive_value(count_bits("ctlz", a.data, op.sig.out.width), a))


def get_extremum_kind(op: Op, name: str) -> str:
    """The combining kind for `name`, which is `max` or `min`, given the type and NaN mode of `op`."""
    if op.sig.ins[0].is_float:
        return name + ("numf" if op.sig.attrs["nan_mode"] == "IGNORE" else "imumf")
    return name + ("ui" if is_unsigned(op.sig.ins[0]) or op.sig.ins[0].width == 1 else "si")


def _compute_extremum(op: Op, name: str, a: Value, b: Value) -> Value:
    if op.sig.out.is_float:
        return compute_extremum(get_extremum_kind(op, name), a, b)
    x, y = get_numeric_data(a, op.sig.out), get_numeric_data(b, op.sig.out)
    return derive_value(np.where((x > y) == (name == "max"), a.data, b.data), a, b)


@register_semantics("tosa.maximum tosa.minimum", "nan_mode")
def eval_extremum(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    return finish_result(op, _compute_extremum(op, op.name[5:8], *_read_operands(op, a, b)))


@register_semantics("tosa.clamp", "min_val max_val min_int max_int min_fp max_fp nan_mode")
def eval_clamp(interpreter: Interpreter, op: Op, a: Value) -> Value:
    out, a = op.sig.out, flush_subnormals(a, op.sig.ins[0])
    suffix = "val" if "min_val" in op.sig.texts else "fp" if out.is_float else "int"
    low, high = (LITERALS[op.sig.texts[f"{end}_{suffix}"]] for end in ("min", "max"))
    if suffix == "int":
        low, high = (
            np.clip(x, get_signed_min(out.width), get_signed_max(out.width)) for x in (low, high)
        )
    result = _compute_extremum(op, "min", _compute_extremum(op, "max", a, Value(low)), Value(high))
    return finish_result(op, convert_float(result, out.element) if suffix == "fp" else result)


_FUNCTIONS: dict[str, Function] = {
    **{name: TRANSCENDENTAL[name] for name in ("exp", "log", "tanh", "erf", "sin", "cos", "rsqrt")},
    "reciprocal": np.reciprocal,
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "pow": np.power,
}


@register_semantics(" ".join(f"tosa.{name}" for name in _FUNCTIONS))
def eval_transcendental(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    inputs = _read_operands(op, *operands)
    _require_element_kind(op, is_float=True)
    function = _FUNCTIONS[op.name.removeprefix("tosa.")]
    result = approximate(function, op.sig.out.element, *inputs)
    if op.name == "tosa.erf":  # it has no table of special values
        return finish_result(op, result)
    is_tabulated = _is_tabulated(inputs[0])
    if has_any(is_tabulated):  # where the specification requires a zero, it permits no error
        exact = derive_value(function(*[value.data for value in inputs]), *inputs)
        result = select_lanes(
            Value(is_tabulated & (exact.data == 0) & (exact.get_definedness() == 0)), exact, result
        )
    if op.name != "tosa.pow":
        return finish_result(op, result, is_tabulated)
    base, exponent = (value.data for value in inputs)
    is_defined = (base > 0) | ((base == 0) & (exponent > 0))
    is_defined = is_defined & np.isfinite(base) & np.isfinite(exponent)
    return finish_result(op, mark_unspecified(result, ~is_defined))


@register_semantics("tosa.select")
def eval_select(interpreter: Interpreter, op: Op, condition: Value, a: Value, b: Value) -> Value:
    _check_operand_shapes(op, condition, a, b)
    return check_tosa_result(op, select_lanes(condition, a, b))


def _round_and_saturate(a: Value, out: Type) -> Value:
    """Convert the floats `a` to the integer type `out`. The result for a NaN is unspecified."""
    low, high = get_signed_min(out.width), get_signed_max(out.width)
    rounded = np.rint(a.data)
    is_below, is_above = rounded < low, rounded >= high
    result = convert_float_to_int(
        Value(np.where(is_below | is_above, 0, rounded), a.definedness), out.width
    )
    result = Value(
        np.where(is_below, low, np.where(is_above, high, result.data)), result.definedness
    )
    if is_unsigned(out):  # the specification saturates to signed ranges only
        return mark_unspecified(result, (rounded < 0) | is_above)
    return result


@register_semantics("tosa.cast", "input_unsigned")
def eval_cast(interpreter: Interpreter, op: Op, a: Value) -> Value:
    source, out = op.sig.ins[0], op.sig.out
    a = flush_subnormals(a, source)
    is_signed = not (source.width == 1 or is_unsigned(source) or op.sig.attrs["input_unsigned"])
    if out.width == 1:
        result = derive_value(from_bool(a.data != 0), a)
        if source.is_float:
            result = mark_equality(result, a, Value(np.zeros(1)))
    elif source.is_int and out.is_int:
        extended = a.data if is_signed else to_unsigned(a.data, source.width)
        result = Value(wrap(extended, out.width), a.definedness)
    elif source.is_int:
        result = convert_int_to_float(a, source.width, out.element, is_signed)
    elif out.is_float:
        result = convert_float(a, out.element)
    else:
        result = _round_and_saturate(a, out)
    return check_tosa_result(op, flush_subnormals(result, out))


@register_semantics("tosa.apply_scale", "rounding_mode double_round")
def eval_apply_scale(
    interpreter: Interpreter, op: Op, a: Value, multiplier: Value, shift: Value
) -> Value:
    if op.sig.attrs["rounding_mode"] == "INEXACT_ROUND":
        raise Unsupported("tosa.apply_scale with inexact rounding")
    amount = np.clip(shift.data, 1, 62).astype(object)
    rounding = 1 << amount - 1
    if op.sig.attrs["double_round"] or op.sig.attrs["rounding_mode"] == "DOUBLE_ROUND":
        rounding = rounding + np.where(shift.data > 31, np.where(a.data < 0, -(2**30), 2**30), 0)
    scaled = (a.data.astype(object) * multiplier.data + rounding) >> amount
    # The product has 64 bits.
    is_out_of_range = (shift.data != amount) | (abs(scaled << amount) >= 2**62)
    return _narrow_or_mark_overflow(scaled, op.sig.out, a, multiplier, shift).mark(
        is_out_of_range.astype(bool), UNSPECIFIED
    )


@register_semantics(
    "tosa.rescale", "scale32 rounding_mode per_channel input_unsigned output_unsigned"
)
def eval_rescale(
    interpreter: Interpreter,
    op: Op,
    a: Value,
    multiplier: Value,
    shift: Value,
    input_zero_point: Value,
    output_zero_point: Value,
) -> Value:
    if not all(type_.is_int for type_ in (*op.sig.ins, op.sig.out)):
        raise Unsupported("tosa.rescale of floats")
    if op.sig.ins[0].width > (32 if op.sig.attrs["scale32"] else 48):
        raise Unsupported("tosa.rescale of wider integers than its specification allows")
    attrs, source, out = op.sig.attrs, op.sig.ins[0], op.sig.out
    if attrs["rounding_mode"] == "INEXACT_ROUND":
        raise Unsupported("tosa.rescale with inexact rounding")
    for operand in (multiplier, shift):
        require_rank(op, operand, 1)
    _check_operand_shapes(op, a, multiplier, shift)
    input_zero_point, output_zero_point = (
        get_scalar(zero_point).reshape([1]) for zero_point in (input_zero_point, output_zero_point)
    )

    def read_integers(value: Value, type_: Type, flag: str) -> Array:
        integers = to_unsigned(value.data, type_.width) if attrs[flag] else value.data
        return integers.astype(object)

    x = (
        read_integers(a, source, "input_unsigned")
        - read_integers(input_zero_point, source, "input_unsigned")[0]
    )
    amount = np.clip(shift.data, 2, 62).astype(object)
    half = 1 << amount - 1
    interpreter.mark_unspecified((amount != shift.data).astype(bool))
    is_out_of_range = multiplier.data < 0
    if attrs["scale32"]:
        is_out_of_range = is_out_of_range | (x < -half) | (x >= half)
        if attrs["rounding_mode"] == "DOUBLE_ROUND":
            half = half + np.where(amount > 31, np.where(x >= 0, 1 << 30, -(1 << 30)), 0)
    scaled = (x * multiplier.data + half >> amount) + read_integers(
        output_zero_point, out, "output_unsigned"
    )[0]
    low = 0 if attrs["output_unsigned"] else get_signed_min(out.width)
    data = wrap(np.clip(scaled, low, low + 2**out.width - 1), out.width)
    for zero_point, type_, flag in (
        (input_zero_point, source, "input_unsigned"),
        (output_zero_point, out, "output_unsigned"),
    ):
        # An 8-bit type may have any zero point, and an unsigned 16-bit type may have 32768.
        is_midpoint = (zero_point.data[0] == -32768) & bool(type_.width == 16 and attrs[flag])
        interpreter.mark_unspecified((zero_point.data[0] != 0) & (type_.width != 8) & ~is_midpoint)
    result = derive_value(data, a, multiplier, shift, input_zero_point[0], output_zero_point[0])
    return check_tosa_result(
        op, result.mark((is_out_of_range | (abs(scaled) >= 2**31)).astype(bool), UNSPECIFIED)
    )
