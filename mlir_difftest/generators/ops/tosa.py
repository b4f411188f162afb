"""Op generators for `tosa`."""

from collections.abc import Sequence

from ...reference.ir.attributes import TYPES, format_boolean, format_dense_array
from ...reference.ir.types import (
    BF16,
    DYNAMIC,
    F32,
    I1,
    I8,
    I16,
    I32,
    Type,
    make_scalar_type,
    make_tensor_type,
)
from ...reference.values.floats import get_format
from ...reference.values.literals import format_literal
from .. import constants
from ..builder import Builder, SSAValue, fits_lane_limit
from ..registry import format_probe, op_generator, register_op_probe, register_probe
from .tensor import cast_to_type, make_axes_dynamic, pick_dynamic_axes
from .vector import regroup_shape

# The 1.0 form of the dialect, with shapes and zero points as operands.
TOSA = register_probe(
    "tosa-1.0",
    format_probe("tosa.const_shape", "values = dense<1> : tensor<1xindex>", "", "!tosa.shape<1>"),
)
NAN_MODE_ENUM = register_probe(
    "tosa-nan-mode",
    format_probe(
        "tosa.maximum",
        "nan_mode = #tosa.nan_mode<IGNORE>",
        "tensor<f32>, tensor<f32>",
        "tensor<f32>",
    ),
    "#tosa.nan_mode",
)
UNSIGNED_CAST = register_probe(
    "tosa-unsigned-cast",
    format_probe("tosa.cast", "input_unsigned = true", "tensor<i8>", "tensor<i32>"),
    "input_unsigned",
)


SHAPE_ARITHMETIC = register_op_probe("tosa.max_shape")


WINDOWED_OPS = (
    "conv2d",
    "conv3d",
    "depthwise_conv2d",
    "transpose_conv2d",
    "max_pool2d",
    "avg_pool2d",
)


def emit_const(builder: Builder, type_: Type, numbers: list[float] | None = None) -> SSAValue:
    """Emit a `tosa.const` with the given `numbers`, or with random ones."""
    if numbers is not None:
        sig = constants.make_constant_signature(numbers, type_)
    elif type_.lanes > 1 and builder.draw_bool(0.4):
        sig = constants.DENSE[type_, builder.draw_below(constants.DENSE_COUNT)]
    else:
        sig = builder.pick_splat(type_, 3)
    return builder.emit_op("tosa.const", [], type_, f"values = {sig.texts['value']}")


def emit_parameter(builder: Builder, type_: Type, numbers: list[float]) -> SSAValue:
    """Emit a constant shift, scale or zero point, sometimes hidden behind `tosa.identity`."""
    value = emit_const(builder, type_, numbers)
    return (
        builder.emit_op("tosa.identity", [value], type_)
        if builder.draw_bool(builder.config.opaque_parameter_probability)
        else value
    )


def _make_shape_type(rank: int) -> Type:
    return make_scalar_type(f"!tosa.shape<{rank}>")


def emit_const_shape(builder: Builder, numbers: Sequence[int]) -> SSAValue:
    """Emit a `tosa.const_shape` of `numbers`."""
    values = f"dense<{list(numbers) or ''}> : tensor<{len(numbers)}xindex>"
    return builder.emit_op(
        "tosa.const_shape", [], _make_shape_type(len(numbers)), f"values = {values}"
    )


def emit_shape(builder: Builder, numbers: Sequence[int]) -> SSAValue:
    """Emit a shape of `numbers`: a constant, or sometimes an expression of constants."""
    is_computed = SHAPE_ARITHMETIC in builder.config.features and builder.draw_bool(
        builder.config.opaque_parameter_probability
    )
    if not is_computed or min(numbers, default=-1) < 0:
        return emit_const_shape(builder, numbers)
    factor, split = builder.draw_between(1, 3), builder.draw_below(len(numbers))
    factors = [factor] * len(numbers)
    expressions: Sequence[tuple[str, *tuple[Sequence[int], ...]]] = (
        ("add", [n // 2 for n in numbers], [n - n // 2 for n in numbers]),
        ("sub", [n + factor for n in numbers], factors),
        ("mul", numbers, [1] * len(numbers)),
        ("div_floor", [n * factor + factor - 1 for n in numbers], factors),
        ("div_ceil", [max(0, n * factor - factor + 1) for n in numbers], factors),
        ("mod", [2 * n + factor for n in numbers], [n + factor for n in numbers]),
        ("max", [n // 2 for n in numbers], numbers),
        ("min", numbers, [n + factor for n in numbers]),
        ("log2_floor", [2**n for n in numbers]) if max(numbers) < 30 else ("concat", numbers),
        ("concat", *filter(None, (numbers[:split], numbers[split:]))),
    )
    name, *operands = builder.pick(expressions)
    values = [emit_const_shape(builder, each) for each in operands]
    return builder.emit_op(f"tosa.{name}_shape", values, _make_shape_type(len(numbers)))


def pick_tosa_value(builder: Builder, type_: Type) -> SSAValue:
    """Return an existing value, a `tosa.const` or a new argument of type `type_`."""
    matching = [v for v in builder.pool if v.type is type_]
    if matching and builder.draw_bool(0.35):
        return builder.pick(matching)
    return (
        emit_const(builder, type_)
        if not type_.dynamic and builder.draw_bool(builder.config.constant_probability)
        else builder.add_argument(type_)
    )


def pick_tosa_operand(
    builder: Builder, is_float: bool | None = None, min_rank: int = 0, is_static: bool = False
) -> SSAValue:
    """Return a recent or new tensor of at least `min_rank`.

    `is_float` selects float or integer elements; None allows both.
    """

    def is_candidate(t: Type) -> bool:
        has_matching_kind = is_float is None or (t.is_float == is_float and t.width > 1)
        return (
            t.kind == "tensor"
            and has_matching_kind
            and t.rank >= min_rank
            and not (is_static and t.dynamic)
        )

    type_ = builder.pick_shaped_type(None, builder.pick_element_type(is_float), min_rank)
    return builder.find_recent_value(is_candidate) or pick_tosa_value(
        builder, type_.with_shape(map(abs, type_.shape)) if is_static else type_
    )


def _pick_broadcast_pair(builder: Builder, first: SSAValue) -> tuple[list[SSAValue], Type]:
    """Return `first` and a value that broadcasts with it, in any order, and the broadcast type."""
    shape = [
        1
        if builder.draw_bool(0.2)
        else builder.pick_dim_size()
        if d in (1, DYNAMIC) and builder.draw_bool(0.3)
        else d
        for d in first.type.shape
    ]
    broadcast_shape = [
        other if size == 1 else size for size, other in zip(first.type.shape, shape, strict=True)
    ]
    if not fits_lane_limit(broadcast_shape):
        shape = broadcast_shape = list(first.type.shape)
    return builder.sample(
        [first, pick_tosa_value(builder, first.type.with_shape(shape))], 2
    ), first.type.with_shape(broadcast_shape)


def format_enum(builder: Builder, kind: str, case: str) -> str:
    """Return the attribute for `case` of the enum `kind`, which is a string in older releases."""
    return f"#tosa.{kind}<{case}>" if NAN_MODE_ENUM in builder.config.features else f'"{case}"'


def pick_nan_mode(builder: Builder) -> str:
    """Return a random `nan_mode` property."""
    return f"nan_mode = {format_enum(builder, 'nan_mode', 'IGNORE' if builder.draw_bool(0.25) else 'PROPAGATE')}"


def emit_zero_point(builder: Builder, element: Type, allow_nonzero: bool = False) -> SSAValue:
    """Emit a zero point for `element`. Only that of `i8` can be nonzero, if `allow_nonzero`."""
    number = (
        builder.draw_between(-3, 3)
        if element is I8 and allow_nonzero and builder.draw_bool(0.6)
        else 0
    )
    return emit_parameter(builder, make_tensor_type([1], element), [number])


@op_generator("tosa", 9, TOSA)
def generate_binary_op(builder: Builder) -> None:
    operands, result_type = _pick_broadcast_pair(
        builder, pick_tosa_operand(builder, builder.draw_bool(builder.config.float_probability))
    )
    names = ["add", "sub", "mul", "maximum", "minimum", "add", "mul"]
    if result_type.is_float:
        names += ["pow"]
    else:
        names += [
            "bitwise_and",
            "bitwise_or",
            "bitwise_xor",
            "logical_left_shift",
            "logical_right_shift",
            "arithmetic_right_shift",
        ]
        names += ["intdiv"] * (result_type.element is I32)
    name, properties = builder.pick(names), ""
    if name == "mul":
        operands.append(
            emit_parameter(
                builder,
                make_tensor_type([1], I8),
                [
                    builder.draw_between(1, 4)
                    if result_type.element is I32 and builder.draw_bool(0.3)
                    else 0
                ],
            )
        )
        result_type = (
            result_type
            if result_type.is_float
            else result_type.with_element(I32 if result_type.width < 32 else result_type.element)
        )
    elif name.endswith("imum"):
        properties = pick_nan_mode(builder)
    elif name.startswith("arithmetic"):
        properties = f"round = {format_boolean(builder.draw_bool(0.5))}"
    builder.emit_op(f"tosa.{name}", operands, result_type, properties)


@op_generator("tosa", 5, TOSA)
def generate_unary_op(builder: Builder) -> None:
    """Generate a unary op, sometimes followed by itself or its inverse."""
    value = pick_tosa_operand(builder, builder.draw_bool(builder.config.float_probability))
    float_ops = (
        "ceil",
        "floor",
        "exp",
        "log",
        "reciprocal",
        "rsqrt",
        "sigmoid",
        "tanh",
        "sin",
        "cos",
        "erf",
    )
    name = builder.pick(
        (
            "abs",
            "negate",
            "identity",
            *(float_ops if value.type.is_float else ("bitwise_not", "clz", "negate")),
        )
    )
    zero_points = [
        emit_zero_point(builder, value.type.element, True) for _ in range(2 * (name == "negate"))
    ]
    for _ in range(2 if builder.draw_bool(0.25) else 1):
        value = builder.emit_op(f"tosa.{name}", [value, *zero_points], value.type)
        name, zero_points = {"exp": "log", "log": "exp"}.get(name, name), zero_points[::-1]


@op_generator("tosa", 3, TOSA)
def generate_compare_and_select(builder: Builder) -> None:
    operands, result_type = _pick_broadcast_pair(
        builder, pick_tosa_operand(builder, builder.draw_bool(builder.config.float_probability))
    )
    mask_type = result_type.with_element(I1)
    mask = (
        builder.emit_op(
            f"tosa.{builder.pick(('greater', 'equal', 'greater_equal'))}", operands, mask_type
        )
        if builder.draw_bool(0.75)
        else pick_tosa_value(builder, mask_type)
    )
    if builder.draw_bool(0.3):
        mask = builder.emit_op("tosa.logical_not", [mask], mask_type)
    elif builder.draw_bool(0.2):
        mask = builder.emit_op(
            f"tosa.logical_{builder.pick(('and', 'or', 'xor'))}",
            [mask, pick_tosa_value(builder, mask_type)],
            mask_type,
        )
    if builder.draw_bool(0.7):
        builder.emit_op("tosa.select", [mask, *builder.sample(operands, 2)], result_type)


@op_generator("tosa", 3, TOSA)
def generate_clamp(builder: Builder) -> None:
    value = pick_tosa_operand(builder, builder.draw_bool(builder.config.float_probability))
    element = value.type.element
    limits = (
        [-1e999, -3, 0, 1, 6, 1e999]
        if element.is_float
        else [-(2 ** (element.width - 1)), -3, 0, 1, 6, 2 ** (element.width - 1) - 1]
    )
    for _ in range(builder.draw_between(1, 2)):
        low, high = (format_literal([n], element) for n in sorted(builder.sample(limits, 2)))
        value = builder.emit_op(
            "tosa.clamp",
            [value],
            value.type,
            f"max_val = {high}, min_val = {low}, {pick_nan_mode(builder)}",
        )


@op_generator("tosa", 3, TOSA)
def generate_cast(builder: Builder) -> None:
    value = pick_tosa_operand(builder)
    for _ in range(builder.draw_between(1, 2)):
        element = builder.pick((I8, I16, I32, I1, *builder.config.float_types))
        may_be_unsigned = (
            UNSIGNED_CAST in builder.config.features and value.type.is_int and value.type.width > 1
        )
        properties = "input_unsigned = true" if may_be_unsigned and builder.draw_bool(0.3) else ""
        value = builder.emit_op("tosa.cast", [value], value.type.with_element(element), properties)


@op_generator("tosa", 4, TOSA)
def generate_reduction(builder: Builder) -> None:
    value = pick_tosa_operand(builder, min_rank=1)
    type_ = value.type
    axis = builder.draw_below(type_.rank)
    name = builder.pick(
        ("all", "any") if type_.width == 1 else ("sum", "max", "min", "product", "argmax")
    )
    properties = f"axis = {axis} : i32" + f", {pick_nan_mode(builder)}" * (
        name in ("max", "min", "argmax")
    )
    shape = [1 if i == axis else size for i, size in enumerate(type_.shape)]
    if name == "argmax":
        builder.emit_op(
            "tosa.argmax",
            [value],
            make_tensor_type(shape[:axis] + shape[axis + 1 :], I32),
            properties,
        )
    else:
        builder.emit_op(f"tosa.reduce_{name}", [value], type_.with_shape(shape), properties)


@op_generator("tosa", 4, TOSA)
def generate_layout_op(builder: Builder) -> None:
    """Generate a transpose, reverse or reshape."""
    value, random_fraction = pick_tosa_operand(builder, min_rank=1), builder.draw_fraction()
    type_ = value.type
    if random_fraction < 0.45 and "tosa.transpose" not in builder.config.excluded_ops:
        order = builder.draw_permutation(type_.rank)
        builder.emit_op(
            "tosa.transpose",
            [value],
            type_.with_shape(type_.shape[i] for i in order),
            f"perms = {format_dense_array(order, 'i32')}",
        )
    elif random_fraction < 0.65 or type_.dynamic:
        builder.emit_op(
            "tosa.reverse", [value], type_, f"axis = {builder.draw_below(type_.rank)} : i32"
        )
    elif len(shape := regroup_shape(builder, type_.shape, True)) in range(1, 5):
        size_operand = [
            -1 if i == 0 and builder.draw_bool(0.2) else size for i, size in enumerate(shape)
        ]
        builder.emit_op(
            "tosa.reshape", [value, emit_shape(builder, size_operand)], type_.with_shape(shape)
        )


@op_generator("tosa", 1, TOSA)
def generate_const(builder: Builder) -> None:
    """Generate a constant, as an operand for the next op."""
    type_ = builder.pick_shaped_type(element=I1 if builder.draw_bool(0.15) else None)
    emit_const(builder, type_.with_shape(map(abs, type_.shape)))


def _emit_slice(builder: Builder, value: SSAValue) -> None:
    shape = value.type.shape
    sizes = [size if builder.draw_bool(0.4) else builder.draw_between(1, size) for size in shape]
    starts = [
        builder.draw_below(full_size - size + 1)
        for full_size, size in zip(shape, sizes, strict=True)
    ]
    ranges = zip(starts, sizes, shape, strict=True)
    size_operand = [
        -1 if start + size == full_size and builder.draw_bool(0.1) else size
        for start, size, full_size in ranges
    ]
    operands = [value, emit_shape(builder, starts), emit_shape(builder, size_operand)]
    builder.emit_op("tosa.slice", operands, value.type.with_shape(sizes))


@op_generator("tosa", 2, TOSA)
def generate_slice(builder: Builder) -> None:
    _emit_slice(builder, pick_tosa_operand(builder, min_rank=1, is_static=True))


@op_generator("tosa", 3, TOSA)
def generate_enlarging_op(builder: Builder) -> None:
    """Generate a pad, tile or concat, sometimes followed by a slice of its result."""
    value, variant = pick_tosa_operand(builder, min_rank=1, is_static=True), builder.draw_below(3)
    type_, shape, properties = value.type, list(value.type.shape), ""
    if variant == 0:
        amounts = [builder.pick((0, 0, 1, 2)) for _ in range(2 * len(shape))]
        shape = [size + sum(amounts[2 * i : 2 * i + 2]) for i, size in enumerate(shape)]
        name, operands = "pad", [value, emit_shape(builder, amounts)]
        operands.append(pick_tosa_value(builder, make_tensor_type([1], type_.element)))
    elif variant == 1:
        counts = [builder.draw_between(1, 2) for _ in shape]
        shape = [size * count for size, count in zip(shape, counts, strict=True)]
        name, operands = "tile", [value, emit_shape(builder, counts)]
    else:
        axis = builder.draw_below(len(shape))
        shape[axis] = builder.pick(builder.config.dim_sizes)
        others = [
            pick_tosa_value(builder, type_.with_shape(shape))
            for _ in range(builder.pick((1, 1, 2, 0)))
        ]
        name, operands, properties = (
            "concat",
            builder.sample([value, *others], 3),
            f"axis = {axis} : i32",
        )
        shape[axis] = sum(operand.type.shape[axis] for operand in operands)
    if fits_lane_limit(shape):
        enlarged = builder.emit_op(f"tosa.{name}", operands, type_.with_shape(shape), properties)
        if builder.draw_bool(0.3):
            _emit_slice(builder, enlarged)


@op_generator("tosa", 4, TOSA)
def erase_result_shape(builder: Builder) -> None:
    """Give the last op a result type with dynamic dims or no rank, as before shape inference."""
    value = builder.pool[-1] if builder.pool else None
    if not value or not value.op or value.is_used or value.op.regions or not value.op.operands:
        return
    type_, op = value.type, value.op
    dynamic_type = type_.with_shape(
        DYNAMIC if builder.draw_bool(0.6) else size for size in type_.shape
    )
    if builder.draw_bool(0.15):
        dynamic_type = TYPES[f"tensor<*x{type_.element}>"]
    if op.name.startswith("tosa.") and dynamic_type is not type_:
        op.sig, value.type = op.sig.replace_types(op.sig.ins, [dynamic_type]), dynamic_type
        builder.emit_op("tensor.cast", [value], type_)
        builder.pool.remove(value)


def emit_matmul(builder: Builder, left: SSAValue, right: SSAValue, result_type: Type) -> SSAValue:
    """Emit a `tosa.matmul` with random zero points."""
    zero_points = [emit_zero_point(builder, value.type.element, True) for value in (left, right)]
    return builder.emit_op("tosa.matmul", [left, right, *zero_points], result_type)


@op_generator("tosa", 2, TOSA)
def generate_matmul(builder: Builder) -> None:
    if "tosa.matmul" in builder.config.excluded_ops:
        return
    element = builder.pick((*builder.config.float_types, I8))
    left = builder.find_recent_value(
        lambda t: t.rank == 3 and t.element is element
    ) or pick_tosa_value(builder, builder.pick_shaped_type(3, element))
    batch, rows, inner_size = left.type.shape
    columns = builder.pick(builder.config.dim_sizes)
    if fits_lane_limit([batch, rows, columns]) and DYNAMIC not in (rows, inner_size):
        right = pick_tosa_value(builder, make_tensor_type([batch, inner_size, columns], element))
        emit_matmul(
            builder,
            left,
            right,
            make_tensor_type([batch, rows, columns], element if element.is_float else I32),
        )


@op_generator("tosa", 2, TOSA)
def generate_convolution_or_pooling(builder: Builder) -> None:
    """Generate a convolution or pooling, sometimes of a padded image."""
    name = builder.pick(WINDOWED_OPS)
    if f"tosa.{name}" in builder.config.excluded_ops:
        return
    element = builder.pick((*builder.config.float_types, I8))
    rank, is_dilated = 2 + (name == "conv3d"), "conv" in name and name != "transpose_conv2d"
    kernel, stride, output_sizes = (
        [builder.draw_between(1, 2) for _ in range(rank)] for _ in range(3)
    )
    dilation = [builder.draw_between(1, 2) if is_dilated else 1 for _ in range(rank)]
    pad = [
        builder.draw_below(kernel[side // 2] if "pool" in name else 2) for side in range(2 * rank)
    ]
    spans = [
        (output_size - 1) * step + (kernel_size - 1) * d + 1
        for output_size, step, kernel_size, d in zip(
            output_sizes, stride, kernel, dilation, strict=True
        )
    ]
    sizes = [span - sum(pad[2 * i : 2 * i + 2]) for i, span in enumerate(spans)]
    if name == "transpose_conv2d":
        sizes, output_sizes = (
            output_sizes,
            [span + sum(pad[2 * i : 2 * i + 2]) for i, span in enumerate(spans)],
        )
    if min(sizes) < 1:
        return
    channels, filters = builder.draw_between(1, 2), builder.draw_between(1, 2)
    image = _create_image(builder, make_tensor_type([1, *sizes, channels], element))
    suffix = f"pad = {format_dense_array(pad)}, stride = {format_dense_array(stride)}"
    accumulator_type = element if element.is_float else I32
    accumulator_property = f"acc_type = {F32 if accumulator_type is BF16 else accumulator_type}, "
    if "pool" in name:
        zero_points = (
            [emit_zero_point(builder, element, True), emit_zero_point(builder, element, True)]
            if name == "avg_pool2d"
            else []
        )
        prefix = (
            accumulator_property * bool(zero_points) + f"kernel = {format_dense_array(kernel)}, "
        )
        properties = prefix + f"{pick_nan_mode(builder)}, " * (not zero_points) + suffix
        builder.emit_op(
            f"tosa.{name}",
            [image, *zero_points],
            make_tensor_type([1, *output_sizes, channels], element),
            properties,
        )
        return
    is_depthwise = name == "depthwise_conv2d"
    shape = [*kernel, channels, filters] if is_depthwise else [filters, *kernel, channels]
    result = make_tensor_type(
        [1, *output_sizes, filters * channels if is_depthwise else filters], accumulator_type
    )
    bias = pick_tosa_value(
        builder, make_tensor_type([builder.pick((result.shape[-1], 1))], accumulator_type)
    )
    weights, channel_axes = (
        pick_tosa_value(builder, make_tensor_type(shape, element)),
        (2 * is_depthwise, rank + 1),
    )
    dynamic_axes = [
        axis for axis in pick_dynamic_axes(builder, weights.type) if axis in channel_axes
    ]
    operands = [
        image,
        cast_to_type(builder, weights, make_axes_dynamic(weights.type, dynamic_axes)),
        bias,
    ]
    infix = "out_" if name == "transpose_conv2d" else f"dilation = {format_dense_array(dilation)}, "
    zero_points = [emit_zero_point(builder, element, True), emit_zero_point(builder, element, True)]
    builder.emit_op(
        f"tosa.{name}", operands + zero_points, result, accumulator_property + infix + suffix
    )


def _create_image(builder: Builder, type_: Type) -> SSAValue:
    axis = builder.draw_between(1, 2)
    if type_.shape[axis] == 1 or builder.draw_bool(0.5):
        return pick_tosa_value(builder, type_)
    padding_value = builder.pick(
        (0, 0, 1, -128 if type_.is_int else -get_format(type_.element).largest)
    )
    amounts = [0] * 2 * type_.rank
    amounts[2 * axis + builder.draw_below(2)] = 1
    unpadded = pick_tosa_value(
        builder, type_.with_shape(n - (i == axis) for i, n in enumerate(type_.shape))
    )
    operands = [
        unpadded,
        emit_const_shape(builder, amounts),
        emit_const(builder, make_tensor_type([1], type_.element), [padding_value]),
    ]
    return builder.emit_op("tosa.pad", operands, type_)
