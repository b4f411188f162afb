"""Op generators for the quantization, lookup and control flow ops of `tosa`."""

from ...reference.ir.attributes import format_boolean
from ...reference.ir.types import I1, I8, I16, I32, make_tensor_type
from ..builder import Builder, fits_lane_limit
from ..registry import op_generator
from .tosa import (
    NAN_MODE_ENUM,
    TOSA,
    emit_const,
    emit_const_shape,
    emit_parameter,
    emit_zero_point,
    format_enum,
    generate_unary_op,
    pick_tosa_operand,
    pick_tosa_value,
)


@op_generator("tosa", 2, TOSA)
def generate_rescale(builder: Builder) -> None:
    value = pick_tosa_operand(builder, False, 1, is_static=True)
    source, result_type = value.type.element, builder.pick((I8, I16, I32))
    if source.width > 32:
        return
    is_scale32, channels = (
        builder.draw_bool(0.7),
        value.type.shape[-1] if builder.draw_bool(0.4) else 1,
    )
    scale = 30 if is_scale32 else 14
    factors = [
        builder.pick((1 << scale, 3 << scale - 1, builder.draw_below(2 << scale)))
        for _ in range(channels)
    ]
    shifts = [scale + builder.pick((0, 1, 2, 5, -1, 10)) for _ in range(channels)]
    unsigned = [
        t is I8 and I32 not in (source, result_type) and builder.draw_bool(0.3)
        for t in (source, result_type)
    ]
    unsigned[1] &= not unsigned[0]
    operands = [
        value,
        emit_parameter(
            builder, make_tensor_type([channels], I32 if is_scale32 else I16), [*factors]
        ),
        emit_parameter(builder, make_tensor_type([channels], I8), [*shifts]),
        *(emit_zero_point(builder, element, True) for element in (source, result_type)),
    ]
    rounding = format_enum(
        builder,
        "rounding_mode",
        "DOUBLE_ROUND" if is_scale32 and builder.draw_bool(0.4) else "SINGLE_ROUND",
    )
    properties = (
        f"input_unsigned = {format_boolean(unsigned[0])}, output_unsigned = {format_boolean(unsigned[1])}, "
        f"per_channel = {format_boolean(channels > 1)}, rounding_mode = {rounding}, "
        f"scale32 = {format_boolean(is_scale32)}"
    )
    builder.emit_op("tosa.rescale", operands, value.type.with_element(result_type), properties)


@op_generator("tosa", 1, TOSA)
def generate_table(builder: Builder) -> None:
    element = builder.pick((I8, I16))
    value = builder.find_recent_value(lambda t: t.kind == "tensor" and t.element is element)
    value = value or pick_tosa_value(builder, builder.pick_shaped_type(None, element))
    entries = builder.add_argument(make_tensor_type([256 if element is I8 else 513], element))
    builder.emit_op(
        "tosa.table", [value, entries], value.type.with_element(I8 if element is I8 else I32)
    )


@op_generator("tosa", 1, TOSA)
def generate_gather_or_scatter(builder: Builder) -> None:
    values = pick_tosa_operand(builder, min_rank=3, is_static=True)
    batch, rows, *rest = values.type.shape
    if len(rest) > 1:
        return
    count = builder.draw_between(1, rows)
    positions = [row for _ in range(batch) for row in builder.sample(range(rows), count)]
    indices = emit_const(builder, make_tensor_type([batch, count], I32), [*positions])
    slice_type = values.type.with_shape([batch, count, *rest])
    if "tosa.scatter" in builder.config.excluded_ops or builder.draw_bool(0.5):
        builder.emit_op("tosa.gather", [values, indices], slice_type)
    else:
        builder.emit_op(
            "tosa.scatter", [values, indices, pick_tosa_value(builder, slice_type)], values.type
        )


@op_generator("tosa", 1, NAN_MODE_ENUM)
def generate_resize(builder: Builder) -> None:
    element, is_bilinear = builder.pick((I8, *builder.config.float_types)), builder.draw_bool(0.5)
    sizes, scale, offset, border = [1], list[int](), list[int](), list[int]()
    image = [1, builder.draw_between(1, 3), builder.draw_between(1, 3), builder.draw_between(1, 2)]
    for size in image[1:3]:
        numerator, denominator = builder.pick(((2, 1), (1, 1), (4, 2), (3, 2), (1, 2)))
        offset.append(builder.draw_between(-1, 1))
        border.append(-((size - 1) * numerator - offset[-1]) % denominator)
        scale += numerator, denominator
        sizes.append(((size - 1) * numerator - offset[-1] + border[-1]) // denominator + 1)
    if min(sizes) > 0 and fits_lane_limit([*sizes, image[3]]):
        shape_operands = [emit_const_shape(builder, each) for each in (scale, offset, border)]
        result_type = make_tensor_type(
            [*sizes, image[3]], I32 if is_bilinear and element is I8 else element
        )
        mode = format_enum(
            builder, "resize_mode", "BILINEAR" if is_bilinear else "NEAREST_NEIGHBOR"
        )
        builder.emit_op(
            "tosa.resize",
            [pick_tosa_value(builder, make_tensor_type(image, element)), *shape_operands],
            result_type,
            f"mode = {mode}",
        )


@op_generator("tosa-control", 1, TOSA)
def generate_cond_if(builder: Builder) -> None:
    value, regions = pick_tosa_operand(builder, is_static=True), []
    inputs = [value, pick_tosa_value(builder, value.type)]
    for _ in range(2):
        with builder.open_region([value.type] * 2) as (region, arguments):
            builder.pool = list(arguments)
            generate_unary_op(builder)
            builder.emit_variadic_op("tosa.yield", [pick_tosa_value(builder, value.type)])
        regions.append(region)
    builder.emit_op(
        "tosa.cond_if",
        [pick_tosa_value(builder, make_tensor_type([], I1)), *inputs],
        value.type,
        "",
        regions,
    )


@op_generator("tosa-control", 1, TOSA)
def generate_while_loop(builder: Builder) -> None:
    """Generate a loop that a counter terminates. Its two carried tensors may be swapped."""
    value, counter_type = pick_tosa_operand(builder, is_static=True), make_tensor_type([], I32)
    initial = [emit_const(builder, counter_type, [0]), value, pick_tosa_value(builder, value.type)]
    types = [each.type for each in initial]
    with builder.open_region(types) as (condition, (count, *_)):
        limit = emit_const(builder, counter_type, [builder.draw_below(4)])
        builder.emit_variadic_op(
            "tosa.yield",
            [builder.emit_op("tosa.greater", [limit, count], make_tensor_type([], I1))],
        )
    with builder.open_region(types) as (body, (count, *carried)):
        builder.pool = list(carried)
        generate_unary_op(builder)
        carried = builder.sample([carried[0], pick_tosa_value(builder, value.type)], 2)
        count = builder.emit_op(
            "tosa.add", [count, emit_const(builder, counter_type, [1])], counter_type
        )
        builder.emit_variadic_op("tosa.yield", [count, *carried])
    builder.emit_variadic_op("tosa.while_loop", initial, types, regions=[condition, body])
    del builder.pool[-len(types)]  # keep the counter out of later ops
