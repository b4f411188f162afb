"""The `complex` dialect.

Sums, differences and products follow the textbook formulas. Upstream states no accuracy for the other
ops, so they have an error bound relative to the norm of the result, on operands of moderate size.
Infinities, NaNs, extreme sizes and the lower side of a branch cut give unspecified results.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import Interpreter, register_semantics
from ..ir.ops import Op
from ..ir.scanning import split_commas
from ..ir.types import I1, Type, make_vector_type
from ..reasons import Reason
from ..values.element_kinds import (
    get_component_type,
    get_composite_kind,
    join_components,
    make_complex,
    split_components,
)
from ..values.floats import get_format
from ..values.literals import LITERALS
from ..values.reductions import combine, multiply
from ..values.rounding import get_ulp_bound, mark_inexact
from ..values.value import ANY_ZERO, UNSPECIFIED, Array, Value, derive_value, fill_array
from .fastmath import apply_fastmath
from .llvm_arith import cast_bits
from .twins import format_fastmath, make_twin, run_twin

_MAX_INTEGER_POWER = 8


def _get_component(op: Op) -> Type:
    """The float type of the parts of the complex numbers of `op`."""
    for type_ in (*op.sig.ins, *op.sig.outs):
        if get_composite_kind(type_):
            return get_component_type(type_)
    raise Unsupported(f"{op.name} of integers", Reason.UNKNOWN_TYPE)


def _split(z: Value) -> tuple[Value, Value]:
    return Value(z.data.real.copy(), z.definedness), Value(z.data.imag.copy(), z.definedness)


def _join(real: Value, imaginary: Value) -> Value:
    data = make_complex(real.data, imaginary.data)
    if real.definedness is None and imaginary.definedness is None:
        return Value(data)
    levels = np.maximum(real.get_definedness(), imaginary.get_definedness())
    return Value(data, fill_array(data.shape, levels))


def _negate(part: Value) -> Value:
    return Value(-part.data, part.definedness)


def _apply_flags(interpreter: Interpreter, op: Op, result: Value, *operands: Value) -> Value:
    """Apply the fastmath flags of `op` to each part of `result`, given all parts of `operands`."""
    component, parts = _get_component(op), [part for z in operands for part in _split(z)]
    flags = format_fastmath(op.sig.attrs["fastmath"])
    twin = make_twin("arith.addf", [component] * len(parts), [component], flags)
    if op.sig.out is component:
        return apply_fastmath(interpreter, twin, result, *parts)
    return _join(*[apply_fastmath(interpreter, twin, part, *parts) for part in _split(result)])


@register_semantics("complex.constant", "value")
def eval_constant(interpreter: Interpreter, op: Op) -> Value:
    _get_component(op)
    parts = [LITERALS[text] for text in split_commas(op.sig.texts["value"][1:-1])]
    return Value(fill_array((interpreter.trials,), make_complex(*parts)))


@register_semantics("complex.create")
def eval_create(interpreter: Interpreter, op: Op, real: Value, imaginary: Value) -> Value:
    return _join(real, imaginary)


@register_semantics("complex.re complex.im", "fastmath")
def eval_part(interpreter: Interpreter, op: Op, z: Value) -> Value:
    return _apply_flags(interpreter, op, _split(z)[op.name == "complex.im"], z)


@register_semantics("complex.bitcast")
def eval_bitcast(interpreter: Interpreter, op: Op, value: Value) -> Value:
    """The real part has the low bits."""
    source, result = (
        make_vector_type([2], get_component_type(t)) if get_composite_kind(t) else t
        for t in (op.sig.ins[0], op.sig.out)
    )
    if value.data.ndim > 1:
        raise Unsupported(f"{op.name} inside a structured op")
    bits = cast_bits(interpreter, source, result, split_components(value, op.sig.ins[0]))
    return join_components(bits, op.sig.out)


@register_semantics("complex.neg complex.conj", "fastmath")
def eval_negation(interpreter: Interpreter, op: Op, z: Value) -> Value:
    data = -z.data if op.name == "complex.neg" else z.data.conjugate()
    return _apply_flags(interpreter, op, Value(data, z.definedness), z)


def _add(a: Value, b: Value, component: Type) -> Value:
    return _join(
        *map(partial(combine, "add", element=component), _split(a), _split(b), strict=True)
    )


@register_semantics("complex.add complex.sub", "fastmath")
def eval_sum(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    term = b if op.name == "complex.add" else _negate(b)
    return _apply_flags(interpreter, op, _add(a, term, _get_component(op)), a, b)


def _multiply(a: Value, b: Value, component: Type) -> Value:
    """C recovers an infinity where both parts would be NaN, and so do some lowerings."""
    ac, ad, bc, bd = (multiply(x, y, component) for x in _split(a) for y in _split(b))
    real, imaginary = combine("add", ac, _negate(bd), component), combine("add", ad, bc, component)
    return _join(real, imaginary).mark(np.isnan(real.data) & np.isnan(imaginary.data), UNSPECIFIED)


@register_semantics("complex.mul", "fastmath")
def eval_mul(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    return _apply_flags(interpreter, op, _multiply(a, b, _get_component(op)), a, b)


@register_semantics("complex.eq complex.neq")
def eval_comparison(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    predicate, kind = ("1 : i64", "and") if op.name == "complex.eq" else ("13 : i64", "or")
    twin = make_twin("arith.cmpf", [_get_component(op)] * 2, [I1], f"predicate = {predicate}")
    real, imaginary = map(partial(run_twin, interpreter, twin), _split(a), _split(b), strict=True)
    return combine(kind, real, imaginary, I1)


def _is_moderate(data: Array, limit: float) -> Array:
    """Whether each part of `data` is zero, or between `limit` and its reciprocal in size."""
    real, imaginary = (
        (p == 0) | ((p < limit) & (p > 1 / limit)) for p in np.abs([data.real, data.imag])
    )
    is_moderate: Array = real & imaginary
    return is_moderate


def _approximate(exact: Array, scale: Array, component: Type, operands: Sequence[Value]) -> Value:
    """`exact`, whose parts may each be off by the ULP bound of a number of the size `scale`.

    The sign of a zero part depends on the algorithm.
    """
    float_format = get_format(component)
    error = scale * get_ulp_bound(component) * 2.0 ** (1 - float_format.precision)
    real, imaginary = (
        mark_inexact(
            float_format.round_value(derive_value(part.copy(), *operands)).mark(
                part == 0, ANY_ZERO
            ),
            np.ones(1, bool),
            component,
            lambda: error,
        )
        for part in (exact.real, exact.imag)
    )
    limit = float_format.largest**0.25
    is_specified = _is_moderate(np.abs(exact), limit**2)
    for operand in operands:
        is_specified = is_specified & _is_moderate(operand.data, limit)
    return _join(real, imaginary).mark(~is_specified, UNSPECIFIED)


def _divide(a: Value, b: Value, component: Type) -> Value:
    quotient = a.data / b.data
    return _approximate(quotient, np.abs(quotient), component, [a, b])


type _Function = Callable[[Array], Array]
# Given an operand and the norm of the result: the size to which the error is relative.
type _ErrorScale = Callable[[Array, Array], Array]

# Each function with its error scale, and the point from which its branch cut runs to -inf.
_FUNCTIONS: dict[str, tuple[_Function, _ErrorScale, float | None]] = {
    "abs": (lambda z: np.abs(z) + 0j, lambda z, norm: norm, None),
    "sign": (np.sign, lambda z, norm: norm, None),
    "sqrt": (np.sqrt, lambda z, norm: norm, 0),
    "rsqrt": (lambda z: 1 / np.sqrt(z), lambda z, norm: norm, 0),
    "log": (np.log, lambda z, norm: norm + 1, 0),
    "log1p": (lambda z: np.log(1 + z), lambda z, norm: norm + 1 + 1 / np.abs(1 + z), -1),
    "exp": (np.exp, lambda z, norm: norm, None),
    "expm1": (np.expm1, lambda z, norm: norm + 1, None),
    "sin": (np.sin, lambda z, norm: np.cosh(z.imag), None),
    "cos": (np.cos, lambda z, norm: np.cosh(z.imag), None),
    "tan": (np.tan, lambda z, norm: 1 + norm**2, None),
    "tanh": (np.tanh, lambda z, norm: 1 + norm**2, None),
}
# These are computed from exponentials, which overflow early.
_EXPONENTIAL = frozenset({"exp", "expm1", "sin", "cos", "tan", "tanh"})


def _apply_function(name: str, z: Value, component: Type, has_signed_zeros: bool = True) -> Value:
    function, get_scale, branch_point = _FUNCTIONS[name]
    exact = function(z.data)
    result = _approximate(exact, get_scale(z.data, np.abs(exact)), component, [z])
    if name in _EXPONENTIAL:
        return result.mark(
            ~(np.abs(z.data) < np.log(get_format(component).largest) / 4), UNSPECIFIED
        )
    if branch_point is None:
        return result
    is_upper = ~np.signbit(z.data.imag) & (z.get_definedness() == 0) & has_signed_zeros
    return result.mark((z.data.real < branch_point) & (z.data.imag == 0) & ~is_upper, UNSPECIFIED)


def _has_signed_zeros(op: Op) -> bool:
    return op.sig.attrs["fastmath"] in (None, "none")


@register_semantics(" ".join(f"complex.{name}" for name in _FUNCTIONS), "fastmath")
def eval_function(interpreter: Interpreter, op: Op, z: Value) -> Value:
    name = op.name.removeprefix("complex.")
    result = _apply_function(name, z, _get_component(op), _has_signed_zeros(op))
    return _apply_flags(interpreter, op, _split(result)[0] if name == "abs" else result, z)


@register_semantics("complex.angle", "fastmath")
def eval_angle(interpreter: Interpreter, op: Op, z: Value) -> Value:
    flags = format_fastmath(op.sig.attrs["fastmath"])
    twin = make_twin("math.atan2", [_get_component(op)] * 2, op.sig.outs, flags)
    return run_twin(interpreter, twin, *_split(z)[::-1])


@register_semantics("complex.div", "fastmath")
def eval_div(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    return _apply_flags(interpreter, op, _divide(a, b, _get_component(op)), a, b)


def _raise_to_power(op: Op, base: Value, power: Value) -> Value:
    component = _get_component(op)
    logarithm = _apply_function("log", base, component, _has_signed_zeros(op))
    return _apply_function("exp", _multiply(logarithm, power, component), component)


@register_semantics("complex.pow", "fastmath")
def eval_pow(interpreter: Interpreter, op: Op, base: Value, power: Value) -> Value:
    return _apply_flags(interpreter, op, _raise_to_power(op, base, power), base, power)


@register_semantics("complex.powi", "fastmath")
def eval_powi(interpreter: Interpreter, op: Op, base: Value, power: Value) -> Value:
    exponent = Value(power.data.astype(np.complex128), power.definedness)
    result = _raise_to_power(op, base, exponent)
    result = result.mark(np.abs(exponent.data) > _MAX_INTEGER_POWER, UNSPECIFIED)
    return _apply_flags(interpreter, op, result, base)


@register_semantics("complex.atan2", "fastmath")
def eval_atan2(interpreter: Interpreter, op: Op, y: Value, x: Value) -> Value:
    """The documented formula: -i * log((x + i * y) / sqrt(x**2 + y**2))."""
    component = _get_component(op)

    def rotate(z: Value) -> Value:
        return Value(make_complex(-z.data.imag, z.data.real), z.definedness)

    squares = _add(_multiply(x, x, component), _multiply(y, y, component), component)
    root = _apply_function("sqrt", squares, component, has_signed_zeros=False)
    quotient = _divide(_add(x, rotate(y), component), root, component)
    result = _negate(rotate(_apply_function("log", quotient, component)))
    return _apply_flags(interpreter, op, result, y, x)
