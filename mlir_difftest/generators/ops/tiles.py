"""Op generators for loops and slices that update a tensor tile by tile."""

from collections.abc import Sequence

from ...reference.ir.attributes import OPERAND, format_dense_array, format_segment_sizes
from ...reference.ir.ops import Region
from ...reference.ir.types import INDEX, Type, make_vector_type
from ...reference.values.reductions import get_combining_op
from ..builder import Builder, SSAValue, fits_lane_limit
from ..registry import op_generator
from .arith import emit_binary
from .linalg import generate_single_op_generic
from .slices import (
    emit_extract_slice,
    emit_insert_slice,
    emit_static_slice,
    format_slice_properties,
)
from .tensor import cast_to_type, emit_dim, emit_pad, make_axes_dynamic, pick_tensor
from .transfers import Transfer

_FORALL_RANKS = (1, 1, 1, 1, 1, 2, 2, 2, 0)


def _emit_tile_update(
    builder: Builder,
    shared: SSAValue,
    full_type: Type,
    offset_operands: list[SSAValue],
    slice_properties: str,
    tile_type: Type,
) -> SSAValue:
    emit_extract_slice(
        builder,
        shared if builder.draw_bool(0.6) else builder.pick_value(full_type),
        offset_operands,
        slice_properties,
        tile_type,
    )
    if builder.draw_bool(0.7):
        generate_single_op_generic(builder)
    return builder.pick_value(tile_type, 0.95)


def _emit_forall(
    builder: Builder, limits: Sequence[Sequence[int]], inits: Sequence[SSAValue], body: Region
) -> list[SSAValue]:
    operands: list[list[SSAValue]] = [[], [], []]
    probability = 0.5 if builder.draw_bool(0.25) else 0
    low, high, step = (
        format_dense_array([builder.create_mixed_entry(n[side], each, probability) for n in limits])
        for side, each in enumerate(operands)
    )
    properties = (
        f"operandSegmentSizes = {format_segment_sizes(*map(len, operands), len(inits))}, "
        f"staticLowerBound = {low}, staticStep = {step}, staticUpperBound = {high}"
    )
    all_operands = [value for each in (*operands, inits) for value in each]
    return builder.emit_variadic_op(
        "scf.forall", all_operands, [v.type for v in inits], properties, [body]
    )


@op_generator("control", 3)
def generate_tiled_loop(builder: Builder) -> None:
    """Generate an `scf.for` or `scf.forall` over the tiles of one or two tensors."""
    if builder.depth:
        return
    first, is_parallel = pick_tensor(builder, is_static=True), builder.draw_bool(0.4)
    full_type, shape, limits = first.type, list(first.type.shape), []
    axes = sorted(
        builder.sample(range(full_type.rank), builder.pick(_FORALL_RANKS) if is_parallel else 1)
    )
    axis = 0
    for axis in axes:
        extent = shape[axis]
        shape[axis] = tile = builder.pick([n for n in range(1, extent + 1) if extent % n == 0])
        limits.append((tile * builder.draw_bool(0.2), extent, tile))
    offsets = [OPERAND if i in axes else 0 for i in range(full_type.rank)]
    slice_properties, tile_type = (
        format_slice_properties(offsets, shape, [1] * full_type.rank),
        full_type.with_shape(shape),
    )
    inits = [first, *[builder.pick_value(full_type, 0.3) for _ in range(builder.draw_bool(0.3))]]
    if builder.draw_bool(0.25):
        inits = [
            cast_to_type(builder, value, make_axes_dynamic(full_type, [axis])) for value in inits
        ]
    fixed_offset = None if is_parallel or builder.draw_bool(0.7) else builder.emit_number(0)
    with builder.open_region([INDEX] * len(axes) + [v.type for v in inits]) as (region, arguments):
        offset_operands, shared = (
            [fixed_offset] if fixed_offset else arguments[: len(axes)],
            arguments[len(axes) :],
        )
        builder.pool = [v for v in builder.pool if v not in shared]
        if (
            shared[0].type.dynamic and not is_parallel and builder.draw_bool(0.3)
        ):  # every iteration updates the last tile
            offset_operands = [
                emit_binary(
                    builder,
                    "arith.subi",
                    emit_dim(builder, shared[0], axis),
                    builder.emit_number(tile),
                )
            ]
        updates = [
            (
                _emit_tile_update(
                    builder, each, full_type, offset_operands, slice_properties, tile_type
                ),
                each,
            )
            for each in shared
        ]
        if is_parallel:
            properties = "operandSegmentSizes = array<i32: 1, 1" + slice_properties
            with builder.open_region() as (inserts, _):
                for update in builder.maybe_shuffle(updates, 0.5):
                    builder.emit_variadic_op(
                        "tensor.parallel_insert_slice", [*update, *offset_operands], (), properties
                    )
            builder.emit_variadic_op("scf.forall.in_parallel", [], regions=[inserts])
        else:
            results = [
                emit_insert_slice(builder, *update, offset_operands, slice_properties)
                for update in updates
            ]
            builder.emit_variadic_op("scf.yield", builder.maybe_shuffle(results, 0.2))
    if is_parallel:
        results = _emit_forall(builder, limits, inits, region)
    else:
        bounds = [builder.emit_number(n) for n in limits[0]]
        results = builder.emit_variadic_op(
            "scf.for", bounds + inits, [v.type for v in inits], "", [region]
        )
    if results[0].type.dynamic and builder.draw_bool(0.3):
        emit_dim(builder, results[0], axis)
        results[0].is_used = False


def _emit_transfer_write(builder: Builder, tile: SSAValue) -> SSAValue:
    transfer = Transfer(builder, tile.type, False)
    return transfer.emit_write(
        builder, builder.pick_value(make_vector_type(transfer.shape, tile.type.element)), tile
    )


@op_generator("tensor transfer", 2)
def generate_padded_tile(builder: Builder) -> None:
    """Generate a partial tile that is extracted, padded, written, sliced and inserted."""
    full_tensor = value = pick_tensor(builder, is_static=True)
    rank = full_tensor.type.rank
    offsets, shape = [0] * rank, list(full_tensor.type.shape)
    for axis in builder.sample(range(rank), builder.draw_between(1, 2)):
        shape, start = list(value.type.shape), [0] * rank
        start[axis] = offsets[axis] = builder.draw_below(shape[axis])
        shape[axis] -= start[axis]
        high = [builder.draw_between(1, 2) if i == axis else 0 for i in range(rank)]
        if not fits_lane_limit([n + padding for n, padding in zip(shape, high, strict=True)]):
            return
        value = emit_pad(
            builder, emit_static_slice(builder, value, start, shape), (), ([0] * rank, high)
        )
    if builder.draw_bool(0.6):
        value = _emit_transfer_write(builder, value)
    if builder.draw_bool(0.6):
        shape = [n - start for n, start in zip(full_tensor.type.shape, offsets, strict=True)]
        value = emit_static_slice(builder, value, [0] * rank, shape)
    pairs = list(zip(offsets, value.type.shape, strict=True))
    larger_type = full_tensor.type.with_shape([start + n for start, n in pairs])
    if builder.draw_bool(0.6) and fits_lane_limit(larger_type.shape):
        slice_properties = format_slice_properties(offsets, value.type.shape, [1] * rank)
        emit_insert_slice(builder, value, builder.pick_value(larger_type), (), slice_properties)


def _emit_inner_loop(builder: Builder, tensor: SSAValue, bounds: Sequence[SSAValue]) -> SSAValue:
    """Emit a loop that carries `tensor` and may write to it, and return its result."""
    with builder.open_region([INDEX, tensor.type]) as (region, (_, carried)):
        builder.emit_variadic_op(
            "scf.yield",
            [_emit_transfer_write(builder, carried) if builder.draw_bool(0.5) else carried],
        )
    return builder.emit_op("scf.for", [*bounds, tensor], tensor.type, "", [region])


@op_generator("control", 1)
def generate_accumulating_loop(builder: Builder) -> None:
    """Generate a loop whose iterations all update one position of a tensor or vector.

    The body may also write another position, pass the tensor through inner loops, or carry a
    second tensor.
    """
    if builder.depth:
        return
    first = pick_tensor(builder, is_static=True)
    transfer, element = Transfer(builder, first.type, False), first.type.element
    vector_type = make_vector_type(transfer.shape, element)
    start = builder.pick_value(vector_type) if builder.draw_bool(0.3) and transfer.shape else first
    bounds = [builder.emit_number(n) for n in (0, builder.draw_below(4), 1)]
    inits = [start] + [
        builder.pick_value(start.type) for _ in range(start is first and builder.draw_bool(0.3))
    ]
    types = [value.type for value in inits]
    with builder.open_region([INDEX, *types]) as (region, (_, carried, *_)):
        if start is first:
            old_value = transfer.emit_read(builder, carried)
        else:
            position = f"static_position = {format_dense_array([0] * vector_type.rank)}"
            old_value = builder.emit_op("vector.extract", [carried], element, position)
        new_value = emit_binary(
            builder, get_combining_op("add", element), old_value, builder.pick_value(old_value.type)
        )
        if start is not first:
            result = builder.emit_op("vector.broadcast", [new_value], vector_type)
        else:
            result = transfer.emit_write(
                builder,
                new_value,
                _emit_transfer_write(builder, carried) if builder.draw_bool(0.3) else carried,
            )
        is_nested = start is first and builder.draw_bool(0.4)
        results = [
            _emit_inner_loop(builder, result, bounds) if is_nested else result for _ in inits
        ]
        builder.emit_variadic_op("scf.yield", results)
    builder.emit_variadic_op("scf.for", [*bounds, *inits], types, "", [region])
