"""Op generators for the `tensor` dialect, and helpers for all generators of ops on tensors."""

from collections.abc import Callable, Sequence
from math import prod

from ...reference.ir.attributes import OPERAND, TYPES, format_dense_array, format_segment_sizes
from ...reference.ir.types import DYNAMIC, INDEX, Type, make_tensor_type
from ..builder import Builder, SSAValue, fits_lane_limit
from ..registry import op_generator
from .arith import emit_binary, emit_cast


def pick_tensor(builder: Builder, min_rank: int = 1, is_static: bool = False) -> SSAValue:
    """Return a recent or new tensor of at least `min_rank`, without dynamic dims if `is_static`."""
    recent_value = builder.find_recent_value(
        lambda t: t.kind == "tensor" and t.rank >= min_rank and not (is_static and t.dynamic)
    )
    if recent_value is not None:
        return recent_value
    type_ = builder.pick_shaped_type(min_rank=min_rank)
    return builder.create_value(
        type_.with_shape(abs(d) + (d < 0) for d in type_.shape) if is_static else type_
    )


def emit_dim(builder: Builder, value: SSAValue, axis: int) -> SSAValue:
    """Emit a `tensor.dim` for `axis` of `value`."""
    return builder.emit_op("tensor.dim", [value, builder.emit_number(axis)], INDEX)


def emit_empty(
    builder: Builder, type_: Type, sources: Sequence[tuple[SSAValue, int] | None] = ()
) -> SSAValue:
    """Emit a `tensor.empty`. `sources` has the value and axis that each dynamic dim must match.

    If a dynamic dim has no source, return a new argument instead.
    """
    dynamic_sources = [
        sources[axis] if sources else None
        for axis, size in enumerate(type_.shape)
        if size == DYNAMIC
    ]
    if None in dynamic_sources:
        return builder.add_argument(type_)
    return builder.emit_op(
        "tensor.empty", [emit_dim(builder, *source) for source in dynamic_sources if source], type_
    )


def _emit_index_dependent_value(
    builder: Builder, indices: Sequence[SSAValue], element: Type
) -> SSAValue:
    value = emit_cast(builder, builder.pick(indices), element)
    return emit_binary(
        builder,
        "arith.addf" if element.is_float else "arith.addi",
        value,
        builder.pick_value(element),
    )


@op_generator("tensor", 4)
def generate_pad(builder: Builder) -> None:
    source = pick_tensor(builder)
    type_, operands = source.type, list[SSAValue]()
    probability = 0.4 if builder.draw_bool(0.2) else 0
    amounts = [
        [builder.pick((0, 0, 1, 2)) * (side or builder.draw_bool(0.5)) for _ in type_.shape]
        for side in (0, 1)
    ]
    if not fits_lane_limit(
        [abs(d) + low + high for d, low, high in zip(type_.shape, *amounts, strict=True)]
    ):
        return
    emit_pad(
        builder,
        source,
        operands,
        [[builder.create_mixed_entry(n, operands, probability) for n in side] for side in amounts],
    )


def emit_pad(
    builder: Builder,
    source: SSAValue,
    operands: Sequence[SSAValue],
    amounts: Sequence[list[int]],
    padding_value: SSAValue | None = None,
) -> SSAValue:
    """Emit a `tensor.pad` of `source` by the low and high `amounts`.

    `operands` are the dynamic amounts. Without a `padding_value`, a random one is used.
    """
    type_, (low, high) = source.type, amounts
    shape = [
        DYNAMIC if min(sizes) < 0 else sum(sizes)
        for sizes in zip(type_.shape, low, high, strict=True)
    ]
    random_fraction = builder.draw_fraction()
    outer_value = padding_value or (
        builder.pick_value(type_.element)
        if random_fraction < 0.4
        else builder.emit_number(0, type_.element)
        if random_fraction < 0.8
        else None
    )
    with builder.open_region([INDEX] * type_.rank) as (region, indices):
        yielded_value = outer_value or (
            builder.emit_constant(type_.element)
            if random_fraction < 0.9
            else _emit_index_dependent_value(builder, indices, type_.element)
        )
        builder.emit_variadic_op("tensor.yield", [yielded_value])
    properties = (
        f"{'nofold, ' * builder.draw_bool(0.1)}"
        f"operandSegmentSizes = {format_segment_sizes(1, low.count(OPERAND), high.count(OPERAND))}, "
        f"static_high = {format_dense_array(high)}, static_low = {format_dense_array(low)}"
    )
    return builder.emit_op(
        "tensor.pad", [source, *operands], type_.with_shape(shape), properties, [region]
    )


@op_generator("tensor", 4)
def generate_collapse_shape(builder: Builder) -> None:
    source = pick_tensor(builder, 2)
    source = erase_static_dims(builder, source) if builder.draw_bool(0.3) else source
    shape, groups = source.type.shape, [[0]]
    for axis in range(1, len(shape)):
        if builder.draw_bool(0.6):
            groups[-1].append(axis)
        else:
            groups.append([axis])
    sizes = [[shape[axis] for axis in group] for group in groups]
    result_shape = [DYNAMIC if DYNAMIC in each else prod(each) for each in sizes]
    if result_shape == [1] and builder.draw_bool(0.5):
        groups, result_shape = [], []
    if len(result_shape) < len(shape):
        builder.emit_op(
            "tensor.collapse_shape",
            [source],
            source.type.with_shape(result_shape),
            f"reassociation = {groups}",
        )


@op_generator("tensor", 4)
def generate_expand_shape(builder: Builder) -> None:
    source = pick_tensor(builder, int(builder.draw_bool(0.85)))
    groups: list[list[int]] = []
    shape = [] if source.type.rank else [1] * builder.draw_between(1, 2)
    for size in source.type.shape:
        factor = builder.pick([f for f in range(1, max(size, 1) + 1) if size % f == 0])
        factors = builder.sample([factor, size // factor], 2) if builder.draw_bool(0.6) else [size]
        groups.append(list(range(len(shape), len(shape) + len(factors))))
        shape += factors
    if source.type.rank < len(shape) <= 4:
        sizes = [
            emit_dim(builder, source, axis)
            for axis, size in enumerate(source.type.shape)
            if size == DYNAMIC
        ]
        probability = 0 if groups else 0.3  # a group is dynamic on both sides or on neither
        static_sizes = [
            OPERAND if size == DYNAMIC else builder.create_mixed_entry(size, sizes, probability)
            for size in shape
        ]
        result_type = source.type.with_shape(max(size, DYNAMIC) for size in static_sizes)
        properties = (
            f"reassociation = {groups}, static_output_shape = {format_dense_array(static_sizes)}"
        )
        builder.emit_op("tensor.expand_shape", [source, *sizes], result_type, properties)


@op_generator("tensor", 2)
def generate_concat(builder: Builder) -> None:
    first = pick_tensor(builder)
    axis, shape = builder.draw_below(first.type.rank), list(first.type.shape)
    inputs = [first]
    for _ in range(builder.pick((1, 1, 2, 0))):
        shape[axis] = builder.pick_dim_size() if builder.draw_bool(0.5) else shape[axis]
        inputs.append(builder.pick_value(first.type.with_shape(shape)))
    sizes = [value.type.shape[axis] for value in inputs]
    inputs = [
        erase_static_dims(builder, value) if builder.draw_bool(0.3) else value for value in inputs
    ]
    if builder.draw_bool(0.5):  # otherwise the result may be static although an input is dynamic
        sizes = [value.type.shape[axis] for value in inputs]
    shape[axis] = DYNAMIC if DYNAMIC in sizes or builder.draw_bool(0.05) else sum(sizes)
    if fits_lane_limit(shape):
        builder.emit_op(
            "tensor.concat",
            builder.sample(inputs, len(inputs)),
            first.type.with_shape(shape),
            f"dim = {axis} : i64",
        )


@op_generator("tensor", 2)
def generate_cast(builder: Builder) -> None:
    """Generate a `tensor.cast` that makes static dims dynamic, or dynamic dims static."""
    source = pick_tensor(builder)
    shape = [
        (builder.pick(builder.config.dim_sizes) if d == DYNAMIC else DYNAMIC)
        if builder.draw_bool(0.5)
        else d
        for d in source.type.shape
    ]
    may_cast = source.op is None or not source.type.dynamic
    if may_cast and tuple(shape) != source.type.shape:
        builder.emit_op("tensor.cast", [source], source.type.with_shape(shape))


def cast_to_type(builder: Builder, value: SSAValue, type_: Type) -> SSAValue:
    """Return `value` with the type `type_`, through a `tensor.cast` if necessary."""
    return value if value.type is type_ else builder.emit_op("tensor.cast", [value], type_)


def pick_dynamic_axes(builder: Builder, type_: Type) -> list[int]:
    """Return a random subset of the axes of `type_`, which is empty in a static program."""
    return [
        axis for axis in range(type_.rank) if builder.has_dynamic_shapes and builder.draw_bool(0.5)
    ]


def make_axes_dynamic(type_: Type, axes: Sequence[int]) -> Type:
    """Return `type_` with dynamic sizes on `axes`."""
    return type_.with_shape(DYNAMIC if i in axes else n for i, n in enumerate(type_.shape))


def erase_static_dims(builder: Builder, value: SSAValue) -> SSAValue:
    """In a program with dynamic shapes, cast `value` to a type with more dynamic dims."""
    axes = pick_dynamic_axes(builder, value.type)
    return cast_to_type(builder, value, make_axes_dynamic(value.type, axes)) if axes else value


def pick_indices(builder: Builder, type_: Type) -> list[SSAValue]:
    """Return the indices of an element of `type_`, which are usually in bounds."""
    return [
        builder.emit_number(builder.draw_below(max(size, 1)))
        if builder.draw_bool(0.9)
        else builder.add_argument(INDEX)
        for size in type_.shape
    ]


@op_generator("tensor", 3)
def generate_element_access(builder: Builder) -> None:
    """Generate a `tensor.extract`, `tensor.insert` or `tensor.dim`."""
    source, random_fraction = pick_tensor(builder, 0), builder.draw_fraction()
    type_ = source.type
    if random_fraction < 0.5:
        if type_.is_int and type_.element is not INDEX and builder.draw_bool(0.1):
            source = emit_cast(builder, source, INDEX)
            type_ = source.type
        builder.emit_op("tensor.extract", [source, *pick_indices(builder, type_)], type_.element)
    elif random_fraction < 0.8 or not type_.rank:
        builder.emit_op(
            "tensor.insert",
            [builder.pick_value(type_.element), source, *pick_indices(builder, type_)],
            type_,
        )
    else:
        emit_dim(builder, source, builder.draw_below(type_.rank))


@op_generator("tensor", 2)
def generate_dynamic_dim(builder: Builder) -> None:
    """Generate a `tensor.dim` of a dynamic dim. An unused tensor remains a function result."""
    source = builder.find_recent_value(lambda t: t.kind == "tensor" and t.dynamic)
    if source is not None:
        was_used, shape = source.is_used, source.type.shape
        emit_dim(
            builder, source, builder.pick([axis for axis, n in enumerate(shape) if n == DYNAMIC])
        )
        source.is_used = was_used


def create_with_constant_sizes(
    builder: Builder, type_: Type, create: Callable[[list[SSAValue]], SSAValue]
) -> SSAValue:
    """Call `create` with constants for the dynamic dims of `type_`.

    Sometimes cast its result to the static type.
    """
    shape = [builder.pick(builder.config.dim_sizes) if n == DYNAMIC else n for n in type_.shape]
    created = create(
        [builder.emit_number(n) for n, d in zip(shape, type_.shape, strict=True) if d == DYNAMIC]
    )
    should_cast = type_.dynamic and builder.draw_bool(0.3)
    return (
        builder.emit_op("tensor.cast", [created], type_.with_shape(shape))
        if should_cast
        else created
    )


@op_generator("tensor", 2)
def generate_tensor_constructor(builder: Builder) -> None:
    """Generate a `tensor.splat`, `tensor.from_elements` or `tensor.generate`."""
    type_, random_fraction = builder.pick_shaped_type(), builder.draw_fraction()
    if random_fraction < 0.35:
        scalar = builder.pick_value(type_.element)
        create_with_constant_sizes(
            builder, type_, lambda sizes: builder.emit_op("tensor.splat", [scalar, *sizes], type_)
        )
    elif random_fraction < 0.7 and type_.lanes <= 6 and not type_.dynamic:
        builder.emit_op(
            "tensor.from_elements",
            [builder.pick_value(type_.element) for _ in range(type_.lanes)],
            type_,
        )
    elif type_.rank:
        with builder.open_region([INDEX] * type_.rank) as (region, indices):
            element = type_.element
            element_value = (
                builder.emit_constant(element)
                if builder.draw_bool(0.2)
                else _emit_index_dependent_value(builder, indices, element)
            )
            builder.emit_variadic_op("tensor.yield", [element_value])
        created = create_with_constant_sizes(
            builder, type_, lambda n: builder.emit_op("tensor.generate", n, type_, regions=[region])
        )
        if builder.draw_bool(0.25):
            builder.emit_op("tensor.extract", [created, *pick_indices(builder, type_)], element)


@op_generator("tensor", 1)
def generate_unranked_cast(builder: Builder) -> None:
    """Cast a tensor to an unranked type, then query its rank or a size, or cast it back."""
    source = pick_tensor(builder)
    unranked_value = builder.emit_op(
        "tensor.cast", [source], TYPES[f"tensor<*x{source.type.element}>"]
    )
    builder.pool.pop()
    if builder.draw_bool(0.5):
        builder.emit_op(
            "tensor.cast",
            [unranked_value],
            make_axes_dynamic(source.type, pick_dynamic_axes(builder, source.type)),
        )
    elif builder.draw_bool(0.5):
        builder.emit_op("tensor.rank", [unranked_value], INDEX)
    else:
        emit_dim(builder, unranked_value, builder.draw_below(source.type.rank))


@op_generator("tensor filled", 1)
def generate_bufferization_op(builder: Builder) -> None:
    """Generate a `bufferization` op that copies a tensor or gives it a destination."""
    source = pick_tensor(builder)
    if builder.draw_bool(0.5):
        properties = f"operandSegmentSizes = {format_segment_sizes(0, 1, 0)}"
        builder.emit_op("bufferization.alloc_tensor", [source], source.type, properties)
    else:
        operands = [source, builder.pick_value(source.type)]
        builder.emit_op("bufferization.materialize_in_destination", operands, source.type)


@op_generator("tensor", 1)
def generate_reshape(builder: Builder) -> None:
    source = pick_tensor(builder, is_static=True)
    shape = builder.pick(
        (source.type.shape[::-1], (source.type.lanes,), source.type.shape, (1, source.type.lanes))
    )
    sizes = builder.emit_op(
        "tensor.from_elements",
        [builder.emit_number(size) for size in shape],
        make_tensor_type([len(shape)], INDEX),
    )
    result_shape = [
        DYNAMIC if builder.has_dynamic_shapes and builder.draw_bool(0.5) else n for n in shape
    ]
    builder.emit_op("tensor.reshape", [source, sizes], source.type.with_shape(result_shape))
