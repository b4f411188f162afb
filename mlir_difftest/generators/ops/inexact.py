"""Op generators for arithmetic on inexact floats: after transcendentals and fastmath ops.

They work on scalars, vectors and tensors, so they also appear in the bodies of loops and
structured ops.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ..builder import Builder, SSAValue
from ..registry import op_generator
from . import arith

# Narrower formats have too few bits to tell a rounding error from a wrong result.
_MIN_WIDTH = 16
_ARITH_OPS = {"add": "addf", "sub": "subf", "mul": "mulf", "div": "divf", "neg": "negf"}
_COEFFICIENTS = (2, 0.5, -1, 3, 1, -0.75, 0.1, 0)


class FloatEmitter(Protocol):
    """Emits elementwise float ops in one dialect."""

    def apply_op(self, name: str, *operands: SSAValue) -> SSAValue:
        """Emit the op `name`: add, sub, mul, div, neg, exp, log, tanh, erf or rsqrt."""

    def emit_constant(self, number: float, like: SSAValue) -> SSAValue:
        """Emit `number` as a constant that can be combined with `like`."""


@dataclass(frozen=True)
class ArithEmitter:
    """A `FloatEmitter` for `arith` and `math`."""

    builder: Builder

    def apply_op(self, name: str, *operands: SSAValue) -> SSAValue:
        op_name = f"arith.{_ARITH_OPS[name]}" if name in _ARITH_OPS else f"math.{name}"
        return self.builder.emit_op(
            op_name, operands, operands[0].type, arith.pick_fastmath_flags(self.builder)
        )

    def emit_constant(self, number: float, like: SSAValue) -> SSAValue:
        return arith.emit_constant_like(self.builder, like, number)


def _emit_tanh(emitter: FloatEmitter, x: SSAValue) -> SSAValue:
    return emitter.apply_op("tanh", x)


def _emit_one_plus(emitter: FloatEmitter, x: SSAValue) -> SSAValue:
    return emitter.apply_op("add", x, emitter.emit_constant(1, x))


def _emit_sigmoid(emitter: FloatEmitter, x: SSAValue) -> SSAValue:
    denominator = _emit_one_plus(emitter, emitter.apply_op("exp", emitter.apply_op("neg", x)))
    return emitter.apply_op("div", emitter.emit_constant(1, x), denominator)


def _emit_silu(emitter: FloatEmitter, x: SSAValue) -> SSAValue:
    return emitter.apply_op("mul", x, _emit_sigmoid(emitter, x))


def _emit_gelu(emitter: FloatEmitter, x: SSAValue) -> SSAValue:
    """Emit GELU without its constant factors."""
    return emitter.apply_op("mul", x, _emit_one_plus(emitter, emitter.apply_op("erf", x)))


def _emit_softplus(emitter: FloatEmitter, x: SSAValue) -> SSAValue:
    return emitter.apply_op("log", _emit_one_plus(emitter, emitter.apply_op("exp", x)))


ACTIVATIONS: tuple[Callable[[FloatEmitter, SSAValue], SSAValue], ...] = (
    _emit_tanh, _emit_tanh, _emit_sigmoid, _emit_silu, _emit_gelu, _emit_softplus,
)  # fmt: skip

# The first are defined on all inputs, and so are listed more than once.
_TRANSCENDENTALS = (
    *("exp", "tanh", "erf", "sin", "cos", "atan") * 2,
    *("exp2", "expm1", "sinh", "cosh", "asinh", "cbrt", "log", "log1p", "log2", "rsqrt"),
)


def _emit_arithmetic(
    builder: Builder, value: SSAValue, names: tuple[str, ...], flags: str
) -> SSAValue:
    """Combine `value` with a constant or another value by one of the `arith` ops `names`."""
    other = (
        arith.emit_constant_like(builder, value, builder.pick(_COEFFICIENTS))
        if builder.draw_bool(0.5)
        else builder.pick_second_operand(value)
    )
    return builder.emit_op(
        f"arith.{builder.pick(names)}", builder.maybe_shuffle([value, other]), value.type, flags
    )


@op_generator("float math", 2)
def generate_transcendental_arithmetic(builder: Builder) -> None:
    """Generate a transcendental or an activation function, and arithmetic on its result."""
    value = arith.pick_operand(builder, True)
    if value.type.width < _MIN_WIDTH:
        return
    if builder.draw_bool(0.3):
        value = builder.pick(ACTIVATIONS)(ArithEmitter(builder), value)
    else:
        value = ArithEmitter(builder).apply_op(builder.pick(_TRANSCENDENTALS), value)
    for _ in range(builder.draw_between(1, 2)):
        value = _emit_arithmetic(
            builder, value, ("addf", "mulf", "subf", "divf"), arith.pick_fastmath_flags(builder)
        )


# Fastmath flags that permit another rounding, each with a sequence of ops that it applies to.
_FASTMATH_CHAINS = (
    ("reassoc", (("addf", "subf"), ("addf", "subf"))),
    ("reassoc", (("mulf",), ("mulf", "divf"))),
    ("contract", (("mulf",), ("addf", "subf"))),
    ("arcp", (("divf",), ("divf", "mulf"))),
    ("fast", (("mulf", "divf"), ("addf", "mulf"))),
)


@op_generator("float", 1)
def generate_fastmath_chain(builder: Builder) -> None:
    """Generate two ops whose flags let a pass merge them, and an op without flags on the result."""
    value = arith.pick_operand(builder, True)
    if value.type.width < _MIN_WIDTH:
        return
    flag, chain = builder.pick(_FASTMATH_CHAINS)
    for names in chain:
        value = _emit_arithmetic(builder, value, names, f"fastmath = #arith.fastmath<{flag}>")
    _emit_arithmetic(builder, value, ("addf", "mulf", "subf"), arith.NO_FASTMATH)
