"""Op generators that extract and insert slices of tensors."""

from collections.abc import Sequence

from ...reference.ir.attributes import OPERAND, format_dense_array
from ...reference.ir.types import DYNAMIC, Type
from ..builder import Builder, SSAValue, fits_lane_limit
from ..registry import op_generator
from .tensor import emit_dim, emit_empty, emit_pad, pick_tensor


def pick_slice(builder: Builder, full_tensor: SSAValue) -> tuple[list[SSAValue], str, Type]:
    """Return the operands, properties and type of a slice of `full_tensor`."""
    static_lists: tuple[list[int], ...] = [], [], []
    operands: tuple[list[SSAValue], ...] = [], [], []
    probability, starts_at_origin = 0.3 if builder.draw_bool(0.25) else 0, builder.draw_bool(0.2)
    for axis, extent in enumerate(full_tensor.type.shape):
        limit, stride = 3 if extent == DYNAMIC else extent, 2 if builder.draw_bool(0.15) else 1
        if builder.draw_bool(0.3):
            offset, size, stride = 0, extent, 1
        else:
            size = builder.draw_between(1, (limit - 1) // stride + 1)
            offset = 0 if starts_at_origin else builder.draw_below(limit - (size - 1) * stride)
            if builder.draw_bool(0.03):
                offset, stride = offset + (size - 1) * stride, -stride
        for entries, values, number in zip(
            static_lists, operands, (offset, size, stride), strict=True
        ):
            is_dynamic = number == DYNAMIC and entries is static_lists[1]
            if is_dynamic:
                values.append(emit_dim(builder, full_tensor, axis))
            entries.append(
                OPERAND if is_dynamic else builder.create_mixed_entry(number, values, probability)
            )
    drops_unit_dims = builder.draw_bool(0.35)
    shape = [
        DYNAMIC if entry == OPERAND else entry
        for entry in static_lists[1]
        if not (entry == 1 and drops_unit_dims and builder.draw_bool(0.7))
    ]
    return (
        [v for values in operands for v in values],
        format_slice_properties(*static_lists),
        full_tensor.type.with_shape(shape),
    )


def format_slice_properties(
    offsets: Sequence[int], sizes: Sequence[int], strides: Sequence[int]
) -> str:
    """Return a slice op's properties, without the start of its `operandSegmentSizes`."""
    counts = ", ".join(str(list(entries).count(OPERAND)) for entries in (offsets, sizes, strides))
    return (
        f", {counts}>, static_offsets = {format_dense_array(offsets)}, static_sizes = {format_dense_array(sizes)}, "
        f"static_strides = {format_dense_array(strides)}"
    )


def emit_extract_slice(
    builder: Builder,
    full_tensor: SSAValue,
    operands: Sequence[SSAValue],
    properties: str,
    slice_type: Type,
) -> SSAValue:
    """Emit a `tensor.extract_slice` with `properties` from `format_slice_properties`."""
    return builder.emit_op(
        "tensor.extract_slice",
        [full_tensor, *operands],
        slice_type,
        "operandSegmentSizes = array<i32: 1" + properties,
    )


def emit_static_slice(
    builder: Builder, full_tensor: SSAValue, offsets: Sequence[int], shape: Sequence[int]
) -> SSAValue:
    """Extract a slice at `offsets`. A stride is sometimes 2, if the slice then still fits."""
    spans = zip(offsets, shape, full_tensor.type.shape, strict=True)
    strides = [
        1 + (start + 2 * size - 1 <= extent and builder.draw_bool(0.2))
        for start, size, extent in spans
    ]
    properties = format_slice_properties(offsets, shape, strides)
    return emit_extract_slice(
        builder, full_tensor, (), properties, full_tensor.type.with_shape(shape)
    )


def emit_insert_slice(
    builder: Builder,
    slice_value: SSAValue,
    full_tensor: SSAValue,
    operands: Sequence[SSAValue],
    properties: str,
) -> SSAValue:
    """Emit a `tensor.insert_slice` with `properties` from `format_slice_properties`."""
    properties = "operandSegmentSizes = array<i32: 1, 1" + properties
    return builder.emit_op(
        "tensor.insert_slice", [slice_value, full_tensor, *operands], full_tensor.type, properties
    )


@op_generator("tensor", 5)
def generate_extract_slice(builder: Builder) -> None:
    full_tensor = pick_tensor(builder)
    emit_extract_slice(builder, full_tensor, *pick_slice(builder, full_tensor))


def insert_into_larger_tensor(builder: Builder, slice_value: SSAValue) -> SSAValue:
    """Insert `slice_value` into a larger tensor, which may have a higher rank."""
    operands: list[SSAValue] = []
    probability = 0.6 if builder.draw_bool(0.25) else 0
    dims = [
        (size, builder.create_mixed_entry(size, operands, probability))
        for size in slice_value.type.shape
    ]
    if operands:
        dynamic_type = slice_value.type.with_shape(max(entry, DYNAMIC) for _, entry in dims)
        slice_value = (
            builder.emit_op("tensor.cast", [slice_value], dynamic_type)
            if builder.draw_bool(0.5)
            else builder.add_argument(dynamic_type)
        )
    for _ in range(builder.pick((0, 0, 1, 2)) or not dims):
        dims.insert(builder.draw_below(len(dims) + 1), (1, 1))
    strides = [2 if builder.draw_bool(0.2) else 1 for _ in dims]
    offsets = [builder.draw_below(2) for _ in dims]
    axes = zip(offsets, dims, strides, strict=True)
    shape = [
        start + (size - 1) * step + 1 + builder.draw_bool(0.3) for start, (size, _), step in axes
    ]
    if not fits_lane_limit(shape):
        shape, offsets, strides = [size for size, _ in dims], [0] * len(dims), [1] * len(dims)
    properties = format_slice_properties(offsets, [entry for _, entry in dims], strides)
    return emit_insert_slice(
        builder,
        slice_value,
        builder.pick_value(slice_value.type.with_shape(shape)),
        operands,
        properties,
    )


@op_generator("tensor", 5)
def generate_insert_slice(builder: Builder) -> None:
    """Generate an insertion, sometimes next to another access of the same slice."""
    slice_value = builder.find_recent_value(
        lambda t: t.kind == "tensor" and not t.dynamic and t.rank < 4
    )
    if slice_value is not None and builder.draw_bool(0.4):
        insert_into_larger_tensor(builder, slice_value)
        return
    full_tensor = pick_tensor(builder)
    operands, properties, type_ = pick_slice(builder, full_tensor)
    if builder.draw_bool(0.25):
        slice_value = emit_extract_slice(
            builder, builder.pick_value(full_tensor.type, 0.8), operands, properties, type_
        )
    else:
        slice_value = builder.pick_value(type_)
    full_tensor = emit_insert_slice(builder, slice_value, full_tensor, operands, properties)
    if builder.draw_bool(0.2):
        emit_extract_slice(builder, full_tensor, operands, properties, type_)
    elif builder.draw_bool(0.15):
        emit_insert_slice(builder, builder.pick_value(type_), full_tensor, operands, properties)


@op_generator("tensor", 1)
def generate_zero_sized_tensor(builder: Builder) -> None:
    """Generate a tensor without elements and its only user, since few generators accept one."""
    full_tensor = pick_tensor(builder, is_static=True)
    type_, axis = full_tensor.type, builder.draw_below(full_tensor.type.rank)
    zero_sized_type = type_.with_shape(
        0 if i == axis else size for i, size in enumerate(type_.shape)
    )
    properties = format_slice_properties([0] * type_.rank, zero_sized_type.shape, [1] * type_.rank)
    slice_value = (
        emit_static_slice(builder, full_tensor, [0] * type_.rank, zero_sized_type.shape)
        if builder.draw_bool(0.5)
        else emit_empty(builder, zero_sized_type)
    )
    builder.pool.remove(slice_value)
    variant = builder.draw_below(3)
    if variant == 0:
        emit_insert_slice(builder, slice_value, full_tensor, (), properties)
    elif variant == 1:
        builder.emit_op(
            "tensor.concat",
            builder.sample([full_tensor, slice_value], 2),
            type_,
            f"dim = {axis} : i64",
        )
    else:
        high = [
            size - slice_size
            for size, slice_size in zip(type_.shape, zero_sized_type.shape, strict=True)
        ]
        emit_pad(builder, slice_value, [], ([0] * type_.rank, high))
