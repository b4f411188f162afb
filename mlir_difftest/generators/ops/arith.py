"""Op generators for `arith` and `math`, on scalars, vectors and tensors."""

from collections.abc import Callable, Sequence

from ...reference.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    FLOAT_WIDTHS,
    I1,
    INDEX,
    Type,
    make_integer_type,
)
from ..builder import Builder, SSAValue
from ..registry import format_probe, op_generator, register_op_probe, register_probe

NO_OVERFLOW = "overflowFlags = #arith.overflow<none>"
NO_FASTMATH = "fastmath = #arith.fastmath<none>"
_FASTMATH_FLAGS = (
    "nnan",
    "ninf",
    "nsz",
    "nnan,nsz",
    "nnan,ninf",
    "contract",
    "reassoc",
    "arcp",
    "fast",
)

EXACT = register_probe(
    "exact", format_probe("arith.divsi", "isExact", "i32, i32", "i32"), "isExact"
)
TRUNCI_FLAGS = register_probe(
    "trunci-flags",
    format_probe("arith.trunci", "overflowFlags = #arith.overflow<nsw>", "i32", "i8"),
    "overflowFlags",
)
ROUNDING_MODE = register_probe(
    "arith-rounding-mode",
    format_probe("arith.addf", "roundingmode = 1 : i32", "f32, f32", "f32"),
    "roundingmode",
)
_OPS_WITH_ROUNDING_MODE = ("arith.addf", "arith.subf", "arith.mulf", "arith.divf")
for _name in (name for name, width in FLOAT_WIDTHS.items() if width <= 8):
    register_probe(_name, f"func.func private @f({_name})")


def _is_int_type(type_: Type) -> bool:
    return type_.is_int


def _is_float_type(type_: Type) -> bool:
    return type_.is_float


def pick_operand(builder: Builder, is_float: bool) -> SSAValue:
    """Return a recent or new value with float elements if `is_float`, else integer elements."""
    if builder.ranks == (None,):
        recent_value = builder.find_recent_value(
            lambda t: t.is_scalar and t.is_float == is_float and t is not I1
        )
    else:
        recent_value = builder.find_recent_value(_is_float_type if is_float else _is_int_type)
    if recent_value is None or (recent_value.type.width == 1 and builder.draw_bool(0.6)):
        return builder.create_value(builder.pick_type(builder.pick_element_type(is_float)))
    return recent_value


def pick_operand_pair(builder: Builder, is_float: bool) -> list[SSAValue]:
    """Return two values of one type, with float elements if `is_float`."""
    first = pick_operand(builder, is_float)
    second = builder.pick_second_operand(first)
    return [second, first] if builder.draw_bool(0.3) else [first, second]


def pick_overflow_flags(builder: Builder) -> str:
    """Return the `overflowFlags` property, usually without flags."""
    if builder.draw_bool(builder.config.flag_probability):
        return f"overflowFlags = #arith.overflow<{builder.pick(('nsw', 'nuw', 'nsw, nuw'))}>"
    return NO_OVERFLOW


def pick_fastmath_flags(builder: Builder) -> str:
    """Return the `fastmath` property, usually without flags."""
    if builder.draw_bool(builder.config.flag_probability):
        return f"fastmath = #arith.fastmath<{builder.pick(builder.config.fastmath_flags or _FASTMATH_FLAGS)}>"
    return NO_FASTMATH


def _pick_rounding_mode(builder: Builder) -> str:
    return f"roundingmode = {builder.draw_below(5)} : i32"


def pick_exact_flag(builder: Builder) -> str:
    """Return the `isExact` property, or usually an empty string."""
    return (
        "isExact"
        if EXACT in builder.config.features
        and builder.draw_bool(builder.config.flag_probability / 2)
        else ""
    )


def emit_binary(builder: Builder, name: str, left: SSAValue, right: SSAValue) -> SSAValue:
    """Emit the binary op `name` without flags."""
    has_overflow_flags = name in ("arith.addi", "arith.subi", "arith.muli", "arith.shli")
    properties = NO_FASTMATH if left.type.is_float else NO_OVERFLOW if has_overflow_flags else ""
    return builder.emit_op(name, [left, right], left.type, properties)


def _register_binary_ops(
    group: str, weight: int, names: str, is_float: bool, pick_flags: Callable[[Builder], str]
) -> None:
    """Register one generator for the space-separated op `names`."""
    ops = names.split()

    @op_generator(group, weight)
    def generate_binary_op(builder: Builder) -> None:
        operands = pick_operand_pair(builder, is_float)
        name, properties = builder.pick(ops), pick_flags(builder)
        has_rounding_mode = (
            name in _OPS_WITH_ROUNDING_MODE and ROUNDING_MODE in builder.config.features
        )
        if has_rounding_mode and builder.draw_bool(builder.config.flag_probability / 2):
            properties += f", {_pick_rounding_mode(builder)}"
        builder.emit_op(name, operands, operands[0].type, properties)


_register_binary_ops("int emulated", 6, "arith.addi arith.subi", False, pick_overflow_flags)
_register_binary_ops("int emulated", 3, "arith.muli", False, pick_overflow_flags)
_register_binary_ops("int emulated", 4, "arith.andi arith.ori arith.xori", False, lambda _: "")
_register_binary_ops(
    "int emulated", 4, "arith.maxsi arith.minsi arith.maxui arith.minui", False, lambda _: ""
)
_register_binary_ops("float", 6, "arith.addf arith.mulf arith.subf", True, pick_fastmath_flags)
_register_binary_ops("float", 2, "arith.divf arith.divf arith.remf", True, pick_fastmath_flags)
_register_binary_ops(
    "float",
    3,
    "arith.maximumf arith.minimumf arith.maxnumf arith.minnumf",
    True,
    pick_fastmath_flags,
)
_register_binary_ops("math", 1, "math.copysign math.copysign math.atan2", True, pick_fastmath_flags)

_REASSOCIABLE_OPS = (
    "addi subi",
    "addi subi",
    "muli",
    "andi",
    "ori",
    "xori",
    "maxsi minsi",
    "maxui minui",
)


@op_generator("int", 2)
def generate_constant_chain(builder: Builder) -> None:
    """Generate two related ops with equal flags and a constant each, which a pass can merge."""
    value, names = pick_operand(builder, False), builder.pick(_REASSOCIABLE_OPS).split()
    flags = pick_overflow_flags(builder) if names[0] in ("addi", "muli") else ""
    for _ in range(2):
        operands = builder.maybe_shuffle([value, builder.emit_constant(value.type)])
        value = builder.emit_op(f"arith.{builder.pick(names)}", operands, value.type, flags)


_DIVISIONS = ("divsi", "divui", "ceildivsi", "ceildivui", "floordivsi", "remsi", "remui")


def emit_constant_like(builder: Builder, value: SSAValue, number: float) -> SSAValue:
    """Emit `number` with the type of `value`. For a dynamic type, return another value instead."""
    return (
        builder.pick_second_operand(value)
        if value.type.dynamic
        else builder.emit_number(number, value.type)
    )


@op_generator("int", 5)
def generate_division(builder: Builder) -> None:
    """Generate a division or remainder whose divisor is usually nonzero."""
    dividend, name = pick_operand(builder, False), builder.pick(_DIVISIONS)
    if dividend.type.width == 1:
        return
    random_fraction, type_ = builder.draw_fraction(), dividend.type
    if random_fraction < 0.4:
        divisor = emit_constant_like(
            builder,
            dividend,
            builder.pick((2, 1, 3, -1, 5, -2, 7, -3, 4, 16 % 2**type_.width or 1)),
        )
    elif random_fraction < 0.6 and not type_.dynamic:
        bound = builder.emit_number(builder.pick((1, 2, 3)), type_)
        divisor = emit_binary(
            builder, builder.pick(("arith.maxsi", "arith.ori")), builder.pick_value(type_), bound
        )
    elif random_fraction < 0.75:
        divisor = builder.add_argument(type_)
    elif random_fraction < 0.9:
        divisor = builder.pick_second_operand(dividend)
    else:
        dividend, divisor = builder.create_value(type_), dividend
    flags = pick_exact_flag(builder) if name.startswith("div") else ""
    builder.emit_op(f"arith.{name}", [dividend, divisor], type_, flags)


@op_generator("int emulated", 3)
def generate_shift(builder: Builder) -> None:
    """Generate a shift whose amount is usually below the bit width."""
    value, name = pick_operand(builder, False), builder.pick(("shli", "shrsi", "shrui"))
    width, random_fraction = value.type.width, builder.draw_fraction()
    if random_fraction < 0.5:
        amount = emit_constant_like(
            builder,
            value,
            builder.pick((1, 0, 2, width - 1, width // 2, builder.draw_below(width))) % width,
        )
    elif random_fraction < 0.75:
        limit = emit_constant_like(
            builder, value, builder.pick((width - 1, builder.draw_below(width)))
        )
        amount = emit_binary(
            builder,
            builder.pick(("arith.minui", "arith.andi")),
            builder.pick_value(value.type),
            limit,
        )
    else:
        amount = builder.pick_second_operand(value)
    builder.emit_op(
        f"arith.{name}",
        [value, amount],
        value.type,
        pick_overflow_flags(builder) if name == "shli" else pick_exact_flag(builder),
    )


@op_generator("int", 1)
def generate_extended_op(builder: Builder) -> None:
    """Generate an addition or multiplication that also returns the carry or high half."""
    operands, name = pick_operand_pair(builder, False), builder.pick(("addui", "mulsi", "mului"))
    type_ = operands[0].type
    second = type_.with_element(I1) if name == "addui" else type_
    results = builder.emit_variadic_op(f"arith.{name}_extended", operands, [type_, second])
    builder.pick(results).is_used = builder.draw_bool(0.4)


def emit_comparison(builder: Builder, operands: Sequence[SSAValue]) -> SSAValue:
    """Emit `arith.cmpi` or `arith.cmpf` on `operands`, with a random predicate."""
    result_type = operands[0].type.with_element(I1)
    if operands[0].type.is_int:
        return builder.emit_op(
            "arith.cmpi", operands, result_type, f"predicate = {builder.draw_below(10)} : i64"
        )
    return builder.emit_op(
        "arith.cmpf",
        operands,
        result_type,
        f"{pick_fastmath_flags(builder)}, predicate = {builder.draw_below(16)} : i64",
    )


def _emit_compare_and_select(builder: Builder, is_float: bool) -> None:
    operands = pick_operand_pair(builder, is_float)
    condition = emit_comparison(builder, operands)
    if builder.draw_bool(0.4):
        if builder.draw_bool(0.5):
            operands = [builder.pick_second_operand(value) for value in operands]
        builder.emit_op("arith.select", [condition, *builder.sample(operands, 2)], operands[0].type)


@op_generator("int emulated", 4)
def generate_cmpi(builder: Builder) -> None:
    _emit_compare_and_select(builder, False)


@op_generator("float", 3)
def generate_cmpf(builder: Builder) -> None:
    _emit_compare_and_select(builder, True)


@op_generator("int", 2)
def generate_select(builder: Builder) -> None:
    operands = pick_operand_pair(builder, builder.draw_bool(builder.config.float_probability))
    type_ = operands[0].type
    condition = builder.pick_value(I1 if builder.draw_bool(0.3) else type_.with_element(I1), 0.8)
    builder.emit_op("arith.select", [condition, *operands], type_)


@op_generator("int", 2)
def generate_boolean_op(builder: Builder) -> None:
    """Generate a bitwise op or a select on `i1` values."""
    condition = builder.find_recent_value(
        lambda t: t.width == 1 and (t.is_scalar or builder.ranks != (None,))
    )
    if condition is not None:
        other = (
            emit_constant_like(builder, condition, builder.draw_below(2))
            if builder.draw_bool(0.4)
            else builder.pick_second_operand(condition)
        )
        if builder.draw_bool(0.5):
            emit_binary(
                builder, builder.pick(("arith.xori", "arith.andi", "arith.ori")), condition, other
            )
        elif builder.draw_bool(0.3):
            builder.emit_op(
                "arith.select",
                [condition, other, emit_constant_like(builder, condition, builder.draw_below(2))],
                condition.type,
            )
        else:
            builder.emit_op(
                "arith.select",
                [builder.pick_second_operand(condition), *builder.sample([condition, other], 2)],
                condition.type,
            )


def emit_cast(
    builder: Builder,
    value: SSAValue,
    element: Type,
    is_signed: bool = True,
    with_flags: bool = False,
) -> SSAValue:
    """Convert `value` to the type `element`, through an intermediate type if no op does so.

    The cast has random flags only if `with_flags` is set.
    """
    source, result_type = value.type.element, value.type.with_element(element)
    if source is element:
        return value
    if source.is_int != element.is_int:
        if INDEX in (source, element):
            return emit_cast(
                builder,
                emit_cast(builder, value, make_integer_type(64), is_signed),
                element,
                is_signed,
            )
        sign_prefix = "s" if is_signed else "u"
        return builder.emit_op(
            f"arith.{sign_prefix}itofp" if source.is_int else f"arith.fpto{sign_prefix}i",
            [value],
            result_type,
        )
    if INDEX in (source, element):
        return builder.emit_op(
            "arith.index_cast" if is_signed else "arith.index_castui", [value], result_type
        )
    if source.is_int:
        if source.width < element.width:
            return builder.emit_op(
                "arith.extsi" if is_signed else "arith.extui", [value], result_type
            )
        has_overflow_flags = TRUNCI_FLAGS in builder.config.features
        return builder.emit_op(
            "arith.trunci",
            [value],
            result_type,
            ""
            if not has_overflow_flags
            else pick_overflow_flags(builder)
            if with_flags
            else NO_OVERFLOW,
        )
    if source.width == element.width:
        return emit_cast(builder, emit_cast(builder, value, F32), element)
    properties = (
        pick_fastmath_flags(builder)
        if with_flags and builder.draw_bool(builder.config.flag_probability)
        else ""
    )
    if source.width < element.width:
        return builder.emit_op("arith.extf", [value], result_type, properties)
    if with_flags and not properties and builder.draw_bool(builder.config.flag_probability):
        properties = _pick_rounding_mode(builder)
    return builder.emit_op("arith.truncf", [value], result_type, properties)


def _pick_cast_target(builder: Builder, value: SSAValue, is_float: bool) -> Type:
    """Pick an element type. Sometimes it is the type that `value` was cast from, so that the
    new cast is the inverse of the previous one."""
    if value.op is not None and value.op.sig.ins and builder.draw_bool(0.3):
        source_type = value.op.sig.ins[0].element
        if source_type is not value.type.element and source_type.is_scalar:
            return source_type
    return builder.pick_element_type(is_float)


@op_generator("int emulated", 6)
def generate_integer_cast(builder: Builder) -> None:
    value = pick_operand(builder, False)
    emit_cast(
        builder, value, _pick_cast_target(builder, value, False), builder.draw_bool(0.5), True
    )


@op_generator("float", 4)
def generate_float_cast(builder: Builder) -> None:
    value = pick_operand(builder, True)
    emit_cast(builder, value, _pick_cast_target(builder, value, True), True, True)


@op_generator("float", 3)
def generate_int_float_cast(builder: Builder) -> None:
    is_float = builder.draw_bool(0.4)
    emit_cast(
        builder,
        pick_operand(builder, is_float),
        builder.pick_element_type(not is_float),
        builder.draw_bool(0.6),
    )


@op_generator("emulated", 1)
def generate_float_to_int_cast(builder: Builder) -> None:
    """Generate only this direction, because an emulated int-to-float cast may round incorrectly."""
    emit_cast(
        builder,
        builder.create_value(builder.pick_type(builder.pick_element_type(True))),
        builder.pick_element_type(False),
        builder.draw_bool(0.5),
    )


@op_generator("float", 1)
def generate_bitcast(builder: Builder) -> None:
    value = pick_operand(builder, builder.draw_bool(0.6))
    element = value.type.element
    same_width_types = [
        t
        for t in (make_integer_type(element.width), F16, BF16, F32, F64)
        if t.width == element.width
    ]
    name = builder.pick(("arith", "tensor")) if value.type.kind == "tensor" else "arith"
    for _ in range(builder.draw_between(1, 2) if element is not INDEX else 0):
        value = builder.emit_op(
            f"{name}.bitcast", [value], value.type.with_element(builder.pick(same_width_types))
        )


@op_generator("scaling", 2, register_op_probe("arith.scaling_extf"))
def generate_scaling_cast(builder: Builder) -> None:
    value, element = pick_operand(builder, True), builder.pick_element_type(True)
    if element.width != value.type.width:
        name = "arith.scaling_extf" if element.width > value.type.width else "arith.scaling_truncf"
        scale = builder.pick_value(value.type.with_element(builder.pick_element_type(True)))
        builder.emit_op(name, [value, scale], value.type.with_element(element))


def _register_unary_ops(
    group: str, weight: int, names: str, requirement: str = "", returns_bool: bool = False
) -> None:
    """Register one generator for the space-separated float op `names`."""
    ops = names.split()

    @op_generator(group, weight, requirement)
    def generate_unary_op(builder: Builder) -> None:
        value = pick_operand(builder, True)
        result_type = value.type.with_element(I1) if returns_bool else value.type
        builder.emit_op(builder.pick(ops), [value], result_type, pick_fastmath_flags(builder))


_register_unary_ops("float", 2, "arith.negf")
_register_unary_ops(
    "math", 5, "math.absf math.ceil math.floor math.round math.roundeven math.trunc math.sqrt"
)
_register_unary_ops(
    "math", 2, "math.exp math.exp2 math.expm1 math.log math.log2 math.log10 math.log1p"
)
_register_unary_ops("math", 1, "math.sin math.cos math.tan math.asin math.acos math.atan math.erf")
_register_unary_ops(
    "math", 2, "math.rsqrt math.cbrt math.sinh math.cosh math.tanh math.asinh math.acosh math.atanh"
)
_register_unary_ops(
    "math",
    1,
    "math.isnan math.isinf math.isfinite math.isnormal",
    register_op_probe("math.isnan"),
    True,
)


@op_generator("math", 1)
def generate_sin_and_cos(builder: Builder) -> None:
    """Generate the sine and cosine of one value, which a pass can fuse."""
    value = pick_operand(builder, True)
    for name in builder.sample(("math.sin", "math.cos"), 2):
        builder.emit_op(name, [value], value.type, pick_fastmath_flags(builder))


@op_generator("math", 2)
def generate_power(builder: Builder) -> None:
    """Generate `math.powf` or `math.fpowi`, often with an exponent that has a special lowering."""
    base = pick_operand(builder, True)
    if builder.draw_bool(0.6):
        exponent = emit_constant_like(
            builder, base, builder.pick((2, 0.5, 1, 0, -1, 3, -0.5, -2, 0.75, 4))
        )
        builder.emit_op(
            "math.powf",
            [base, builder.pick_second_operand(base) if builder.draw_bool(0.3) else exponent],
            base.type,
            pick_fastmath_flags(builder),
        )
    else:
        type_ = base.type.with_element(
            builder.pick(
                [t for t in builder.config.integer_types if t.width > 1] or [make_integer_type(32)]
            )
        )
        integer_exponent = (
            builder.pick_value(type_)
            if type_.dynamic or builder.draw_bool(0.4)
            else builder.emit_number(builder.draw_between(-4, 5), type_)
        )
        builder.emit_op(
            "math.fpowi", [base, integer_exponent], base.type, pick_fastmath_flags(builder)
        )


def _register_ternary_op(name: str, requirement: str = "") -> None:
    @op_generator("math", 1, requirement)
    def generate_ternary_op(builder: Builder) -> None:
        operands = pick_operand_pair(builder, True)
        builder.emit_op(
            name,
            [*operands, builder.pick_second_operand(operands[0])],
            operands[0].type,
            pick_fastmath_flags(builder),
        )


_register_ternary_op("math.fma")
_register_ternary_op("math.clampf", register_op_probe("math.clampf"))


@op_generator("int", 2)
def generate_integer_math_op(builder: Builder) -> None:
    value = pick_operand(builder, False)
    name = builder.pick(("math.absi", "math.ctlz", "math.cttz", "math.ctpop", "math.ipowi"))
    if name != "math.ipowi":
        builder.emit_op(name, [value], value.type)
    else:
        exponent = (
            builder.pick_second_operand(value)
            if builder.draw_bool(0.4)
            else emit_constant_like(builder, value, builder.draw_below(6))
        )
        builder.emit_op(name, [value, exponent], value.type)


@op_generator("bounded", 4)
def generate_bounded_value(builder: Builder) -> None:
    """Generate a value whose range is narrower than its type's, for range analyses to infer."""
    value = pick_operand(builder, False)
    if builder.draw_bool(0.3):
        narrow_type = value.type.with_element(make_integer_type(builder.pick((8, 1, 16, 4))))
        emit_cast(
            builder, builder.add_argument(narrow_type), value.type.element, builder.draw_bool(0.5)
        )
        return
    if builder.draw_bool(0.6):
        value = builder.add_argument(value.type)
    for names in builder.pick(
        ((_UPPER_BOUND_OPS,), (_LOWER_BOUND_OPS,), (_UPPER_BOUND_OPS, _LOWER_BOUND_OPS))
    ):
        value = emit_binary(builder, builder.pick(names), value, builder.emit_constant(value.type))


_UPPER_BOUND_OPS = ("arith.minsi", "arith.minui", "arith.andi")
_LOWER_BOUND_OPS = ("arith.maxsi", "arith.maxui")
