"""Op generators for the `complex` dialect."""

from ...reference.ir.types import I1, I32, Type, make_integer_type, make_scalar_type
from ...reference.values.element_kinds import get_component_type, get_composite_kind
from ...reference.values.literals import format_literal
from ..builder import Builder, SSAValue
from ..registry import op_generator, register_op_probe
from .arith import pick_fastmath_flags

_PARTS = (0.0, 1.0, 0.0, 1.0, -0.0, -1.0, 2.0, 0.5, -3.0)
_FUNCTIONS = "sqrt rsqrt exp expm1 log log1p sin cos tan tanh sign"
# Each op is followed by the one that a fold may take as its inverse.
_UNARY_INVERSES = ("neg", "neg"), ("conj", "conj"), ("exp", "log"), ("log", "exp")
_BINARY_INVERSES = ("add", "sub"), ("sub", "add"), ("mul", "div"), ("div", "mul")


def _make_complex_type(component: Type) -> Type:
    return make_scalar_type(f"complex<{component}>")


def _create_complex(builder: Builder, type_: Type) -> SSAValue:
    """Return a new argument, a constant, or a number that is made of two parts."""
    component = get_component_type(type_)
    if builder.draw_bool(builder.config.constant_probability):
        parts = [format_literal([builder.pick(_PARTS)], component) for _ in range(2)]
        return builder.emit_op("complex.constant", (), type_, f"value = [{', '.join(parts)}]")
    if builder.draw_bool(0.25):
        return builder.emit_op(
            "complex.create", [builder.pick_value(component) for _ in range(2)], type_
        )
    return builder.add_argument(type_)


def _pick_complex(builder: Builder) -> SSAValue:
    return builder.find_recent_value(get_composite_kind) or _create_complex(
        builder, _make_complex_type(builder.pick_element_type(True))
    )


def _pick_pair(builder: Builder) -> list[SSAValue]:
    first = _pick_complex(builder)
    if builder.draw_bool(0.3):
        return [first, builder.pick([value for value in builder.pool if value.type is first.type])]
    return builder.maybe_shuffle([first, _create_complex(builder, first.type)])


def _pick_name(builder: Builder, names: str) -> str:
    """Return one of the space-separated `names` that the pipeline can process."""
    excluded = builder.config.excluded_ops
    return builder.pick([name for name in names.split() if f"complex.{name}" not in excluded])


def _emit(builder: Builder, name: str, *operands: SSAValue, type_: Type | None = None) -> SSAValue:
    flags = pick_fastmath_flags(builder)
    return builder.emit_op(f"complex.{name}", operands, type_ or operands[0].type, flags)


@op_generator("complex", 5)
def generate_complex_arithmetic(builder: Builder) -> None:
    """Generate a binary op."""
    name = _pick_name(builder, "add sub mul mul div div pow atan2")
    _emit(builder, name, *_pick_pair(builder))


@op_generator("complex-functions", 6)
def generate_complex_function(builder: Builder) -> None:
    """Generate a unary op with a complex result."""
    _emit(builder, builder.pick(f"neg conj {_FUNCTIONS}".split()), _pick_complex(builder))


@op_generator("complex-functions", 1, register_op_probe("complex.powi"))
def generate_complex_powi(builder: Builder) -> None:
    """Generate a power with a small constant or an unknown integer exponent."""
    base, is_constant = _pick_complex(builder), builder.draw_bool(0.7)
    power = (
        builder.emit_number(builder.draw_between(-3, 5), I32)
        if is_constant
        else builder.add_argument(I32)
    )
    _emit(builder, "powi", base, power)


@op_generator("complex", 3)
def generate_complex_projection(builder: Builder) -> None:
    """Generate an op with a real result, or take a number apart and rebuild it."""
    z = _pick_complex(builder)
    component = get_component_type(z.type)
    if builder.draw_bool(0.6):
        _emit(builder, _pick_name(builder, "re im abs angle"), z, type_=component)
    else:
        parts = [_emit(builder, name, z, type_=component) for name in ("re", "im")]
        builder.emit_op("complex.create", builder.maybe_shuffle(parts), z.type)


@op_generator("complex-functions", 1)
def generate_complex_comparison(builder: Builder) -> None:
    """Generate a test for equality or inequality."""
    builder.emit_op(builder.pick(("complex.eq", "complex.neq")), _pick_pair(builder), I1)


@op_generator("complex-folds", 3)
def generate_inverse_ops(builder: Builder) -> None:
    """Generate an op followed by its mathematical inverse."""
    if builder.draw_bool(0.5):
        first, second = builder.pick(_UNARY_INVERSES)
        _emit(builder, second, _emit(builder, first, _pick_complex(builder)))
    else:
        (first, second), (a, b) = builder.pick(_BINARY_INVERSES), _pick_pair(builder)
        _emit(builder, second, *builder.maybe_shuffle([_emit(builder, first, a, b), b]))


@op_generator("complex-folds", 1)
def generate_complex_bitcast(builder: Builder) -> None:
    """Generate a bitcast to an integer, and often one back."""
    z = _pick_complex(builder)
    bits = builder.emit_op("complex.bitcast", [z], make_integer_type(z.type.width))
    if builder.draw_bool(0.6):
        builder.emit_op("complex.bitcast", [bits], z.type)
