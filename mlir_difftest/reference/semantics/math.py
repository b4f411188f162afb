"""The `math` dialect."""

import math
from collections.abc import Callable

import numpy as np

from ..interpreter.core import Interpreter, register_semantics
from ..interpreter.relaxations import Relaxation
from ..ir.ops import Op
from ..ir.types import Type
from ..values.directed_rounding import compute_fma, round_half_away
from ..values.floats import get_format
from ..values.integers import from_bool, get_signed_min, to_unsigned, wrap
from ..values.reductions import combine, multiply
from ..values.rounding import (
    add_noise,
    get_ulp_bound,
    mark_inexact,
    mark_lost_phase,
    mark_saturated,
)
from ..values.value import ANY_ZERO, UNSPECIFIED, Array, Value, derive_value
from .arith_float import compute_extremum, mark_unspecified
from .arith_int import require_same_shape
from .fastmath import apply_fastmath, get_approximation_error, parse_flags

type Function = Callable[..., Array]


def _vectorize(function: Callable[[float], float]) -> Function:
    return lambda data: np.asarray(np.frompyfunc(function, 1, 1)(data), np.float64)


_EXACT: dict[str, Function] = {
    "math.absf": np.abs,
    "math.ceil": np.ceil,
    "math.floor": np.floor,
    "math.trunc": np.trunc,
    "math.roundeven": np.rint,
    "math.round": round_half_away,
    "math.sqrt": np.sqrt,
}

TRANSCENDENTAL: dict[str, Function] = {
    "acos": np.arccos, "acosh": np.arccosh, "asin": np.arcsin, "asinh": np.arcsinh,
    "atan": np.arctan, "atanh": np.arctanh, "atan2": np.arctan2, "cbrt": np.cbrt,
    "cos": np.cos, "cosh": np.cosh, "sin": np.sin, "sinh": np.sinh, "tan": np.tan,
    "tanh": np.tanh, "exp": np.exp, "exp2": np.exp2, "expm1": np.expm1, "log": np.log,
    "log10": np.log10, "log1p": np.log1p, "log2": np.log2, "powf": np.power,
    "erf": _vectorize(math.erf), "erfc": _vectorize(math.erfc), "rsqrt": lambda x: 1 / np.sqrt(x),
}  # fmt: skip


_PERIODIC = (np.sin, np.cos, np.tan)


def approximate(function: Function, element: Type, *operands: Value) -> Value:
    """Evaluate a `function` whose result may be off by the ULP bound of `element`.

    A result near the underflow threshold may be flushed to zero. One near the overflow threshold
    is unspecified.
    """
    float_format = get_format(element)
    exact = function(*[operand.data for operand in operands])
    result, size = float_format.round_value(derive_value(exact, *operands)), np.abs(exact)

    def get_error() -> Array:
        flush_limit = 2.0 ** (float_format.min_exponent + 2)
        flushed = (size > 0) & (size < flush_limit)
        return np.where(
            flushed, flush_limit, get_ulp_bound(element) * float_format.compute_ulp(exact)
        )

    at_limit = (result.data == 0) | (np.abs(result.data) == 1)
    result = mark_inexact(result, exact == exact, element, get_error)
    result = mark_saturated(result, at_limit & (np.abs(operands[0].data) > 1))
    if function in _PERIODIC:
        result = mark_lost_phase(result, operands[0], 1.0, element)
    elif function is np.power and (definedness := operands[1].definedness) is not None:
        # The power of a negative base is NaN unless the exponent is exactly an integer.
        result = mark_unspecified(result, (operands[0].data < 0) & (definedness > ANY_ZERO))
    return mark_unspecified(result, (size > float_format.largest / 4) & (size < np.inf))


@register_semantics(" ".join(_EXACT), "fastmath")
def eval_exact_function(interpreter: Interpreter, op: Op, a: Value) -> Value:
    result = derive_value(_EXACT[op.sig.name](a.data), a)
    return apply_fastmath(interpreter, op, get_format(op.sig.out.element).round_value(result), a)


def _apply_function_flags(
    interpreter: Interpreter, op: Op, result: Value, *operands: Value
) -> Value:
    """Apply the flags of a transcendental, and the freedom of a pass that approximates it."""
    result, element = apply_fastmath(interpreter, op, result, *operands), op.sig.out.element
    relaxed = Relaxation.APPROXIMATE_FUNCTIONS in interpreter.relaxations
    if not relaxed and "afn" not in parse_flags(op.sig.attrs["fastmath"]):
        return result
    # Near a zero of the function, an approximation has a bounded absolute error only.
    scale = np.fmax(np.abs(result.data), 1)
    return add_noise(result, element, lambda: scale * get_approximation_error(element), not relaxed)


@register_semantics(" ".join(f"math.{name}" for name in TRANSCENDENTAL), "fastmath")
def eval_transcendental(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    require_same_shape(op, *operands)
    result = approximate(TRANSCENDENTAL[op.name[5:]], op.sig.out.element, *operands)
    return _apply_function_flags(interpreter, op, result, *operands)


@register_semantics("math.sincos", "fastmath")
def eval_sincos(interpreter: Interpreter, op: Op, a: Value) -> list[Value]:
    return [
        _apply_function_flags(interpreter, op, approximate(f, op.sig.out.element, a), a)
        for f in (np.sin, np.cos)
    ]


@register_semantics("math.fpowi", "fastmath")
def eval_fpowi(interpreter: Interpreter, op: Op, base: Value, power: Value) -> Value:
    """Repeated multiplication is allowed, whose error grows with the power."""
    require_same_shape(op, base, power)
    bounded = Value(power.data.clip(-9, 9).astype(np.int64), power.definedness)
    result = approximate(np.power, op.sig.out.element, base, bounded)
    return _apply_function_flags(
        interpreter, op, mark_unspecified(result, (power.data > 8) | (power.data < -8)), base, power
    )


@register_semantics("math.copysign", "fastmath")
def eval_copysign(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    require_same_shape(op, a, b)
    result = derive_value(np.copysign(a.data, b.data), a, b).mark(np.isnan(b.data), UNSPECIFIED)
    return apply_fastmath(interpreter, op, get_format(op.sig.out.element).round_value(result), a, b)


def fuse_multiply_add(
    interpreter: Interpreter, element: Type, a: Value, b: Value, c: Value
) -> Value:
    """`a * b + c`, rounded once, except under a pass that is meant to split it."""
    if Relaxation.UNFUSED_FMA in interpreter.relaxations:
        return combine("add", multiply(a, b, element), c, element)
    return compute_fma(a, b, c, element)


@register_semantics("math.fma vector.fma", "fastmath")
def eval_fma(interpreter: Interpreter, op: Op, a: Value, b: Value, c: Value) -> Value:
    require_same_shape(op, a, b, c)
    return apply_fastmath(
        interpreter, op, fuse_multiply_add(interpreter, op.sig.out.element, a, b, c), a, b, c
    )


@register_semantics("math.clampf", "fastmath")
def eval_clampf(interpreter: Interpreter, op: Op, a: Value, low: Value, high: Value) -> Value:
    require_same_shape(op, a, low, high)
    result = compute_extremum("maxnumf", compute_extremum("minnumf", a, high), low)
    unspecified = ~(low.data <= high.data) | np.isnan(a.data)
    return apply_fastmath(interpreter, op, mark_unspecified(result, unspecified), a, low, high)


@register_semantics("math.isnan math.isinf math.isfinite math.isnormal", "fastmath")
def eval_classification(interpreter: Interpreter, op: Op, a: Value) -> Value:
    if op.name == "math.isnormal":
        smallest = 2.0 ** get_format(op.sig.ins[0].element).min_exponent
        holds = np.isfinite(a.data) & (np.abs(a.data) >= smallest)
    else:
        holds = getattr(np, op.name[5:])(a.data)
    return apply_fastmath(interpreter, op, derive_value(from_bool(holds), a), a)


@register_semantics("math.absi")
def eval_absi(interpreter: Interpreter, op: Op, a: Value) -> Value:
    width = op.sig.out.width
    return derive_value(wrap(np.abs(a.data), width), a).mark(
        a.data == get_signed_min(width), UNSPECIFIED
    )


def count_bits(name: str, data: Array, width: int) -> Array:
    if name == "cttz":
        data = wrap((data & -data) - 1, width)
    bits = to_unsigned(data, width)
    if name == "ctlz":
        for step in range(width.bit_length()):
            bits = bits | bits >> (1 << step)
    ones = np.frompyfunc(int.bit_count, 1, 1)(bits) if width > 64 else np.bitwise_count(bits)
    return wrap(width - np.asarray(ones, np.int64) if name == "ctlz" else np.asarray(ones), width)


@register_semantics("math.ctlz math.cttz math.ctpop")
def eval_bit_count(interpreter: Interpreter, op: Op, a: Value) -> Value:
    return derive_value(count_bits(op.name[5:], a.data, op.sig.out.width), a)


@register_semantics("math.ipowi")
def eval_ipowi(interpreter: Interpreter, op: Op, base: Value, power: Value) -> Value:
    """A negative power gives the reciprocal, rounded towards zero, as in upstream's fold and
    lowering. Zero to one of them may trap."""
    require_same_shape(op, base, power)
    negative, width = power.data < 0, op.sig.out.width
    interpreter.mark_unspecified(negative & (base.data == 0))
    exponent = np.where(negative, power.data & 1, power.data)
    data = (
        np.frompyfunc(pow, 3, 1)(base.data, exponent, 1 << width)
        if width > 64
        else np.power(base.data, exponent)
    )
    vanishes = negative & ((base.data < -1) | (base.data > 1))
    return derive_value(wrap(np.where(vanishes, 0, data), width), base, power)
