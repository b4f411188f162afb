"""Op generators for the `make_vector_type` ops that move lanes."""

from collections.abc import Callable
from functools import lru_cache
from math import prod

from ...reference.ir.attributes import OPERAND, format_array_attribute, format_dense_array
from ...reference.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I1,
    INDEX,
    VSCALE,
    Shape,
    Type,
    get_base_size,
    make_integer_type,
    make_vector_type,
)
from ..builder import Builder, SSAValue, fits_lane_limit
from ..registry import format_probe, op_generator, register_op_probe, register_probe

POISON_INDEX = register_probe(
    "poison-index",
    format_probe("vector.extract", "static_position = array<i64: -1>", "vector<2xi32>", "i32"),
)
DENSE_LISTS = register_probe(
    "vector-dense-lists",
    format_probe(
        "vector.shuffle", "mask = array<i64: 0>", "vector<2xi32>, vector<2xi32>", "vector<1xi32>"
    ),
)
UNRESTRICTED_SHAPE_CAST = register_probe(
    "free-shape-cast", format_probe("vector.shape_cast", "", "vector<2x3x2xi32>", "vector<3x4xi32>")
)


def format_int_list(builder: Builder, numbers: list[int]) -> str:
    """Return `numbers` as the array attribute that the compiler's `make_vector_type` ops take."""
    return (
        format_dense_array(numbers)
        if DENSE_LISTS in builder.config.features
        else format_array_attribute(numbers)
    )


def _is_vector(type_: Type) -> bool:
    return type_.kind == "vector"


def _has_dims(type_: Type) -> bool:
    return type_.kind == "vector" and bool(type_.shape)


def pick_vector_type(
    builder: Builder, rank: int | None = None, element: Type | None = None, min_rank: int = 0
) -> Type:
    """Return a vector type. `rank` and `element` are random unless given."""
    type_ = builder.pick_shaped_type(rank, element, min_rank)
    return (
        type_ if type_.kind == "vector" else make_vector_type(map(abs, type_.shape), type_.element)
    )


def pick_vector(builder: Builder, min_rank: int = 1) -> SSAValue:
    """Return a recent or new vector, of rank 0 only if `min_rank` is 0."""
    return builder.find_recent_value(_has_dims if min_rank else _is_vector) or builder.create_value(
        pick_vector_type(builder, min_rank=min_rank)
    )


def pick_matching_vector(
    builder: Builder, predicate: Callable[[Type], bool], pick_shape: Callable[[], Shape]
) -> SSAValue:
    """Return a recent vector whose type satisfies `predicate`, or a new one of `pick_shape()`."""
    recent_value = builder.find_recent_value(lambda t: t.kind == "vector" and predicate(t))
    return recent_value or builder.create_value(
        make_vector_type(pick_shape(), builder.pick_element_type())
    )


def pick_vector_dim(builder: Builder) -> int:
    """Return a fixed or scalable size, even in a program on tensors."""
    return abs(builder.pick_dim_size())


@op_generator("vector shape", 7)
def generate_broadcast(builder: Builder) -> None:
    source = builder.find_recent_value(lambda t: t.kind != "tensor")
    if source is None or builder.draw_bool(0.25):
        shape = [1 if builder.draw_bool(0.4) else d for d in pick_vector_type(builder).shape]
        source = builder.create_value(
            builder.pick_element_type()
            if builder.draw_bool(0.3)
            else make_vector_type(shape, builder.pick_element_type())
        )
    shape = [
        pick_vector_dim(builder) * builder.pick((1, 1, 2))
        if d == 1 and builder.draw_bool(0.75)
        else d
        for d in source.type.shape
    ]
    added_rank = builder.pick((1, 0, 1, 2) if shape else (1, 2, 1, 3, 0))
    shape = [pick_vector_dim(builder) for _ in range(min(added_rank, 4 - len(shape)))] + shape
    if fits_lane_limit(shape):
        builder.emit_op("vector.broadcast", [source], make_vector_type(shape, source.type.element))


@lru_cache(maxsize=4096)
def _factorize(size: int) -> tuple[int, ...]:
    for factor in (VSCALE, 2, 3, 5, 7):
        if size % factor == 0 and size > 1:
            return factor, *_factorize(size // factor)
    return (size,) if size > 1 else ()


def regroup_shape(builder: Builder, shape: Shape, is_unrestricted: bool) -> list[int]:
    """Return another shape with as many lanes as `shape`.

    Unit dims are added or removed, or adjacent dims are merged or split. If `is_unrestricted`,
    the prime factors may also be redistributed.
    """
    dims, random_fraction = list(shape), builder.draw_fraction()
    if random_fraction < 0.25:
        dims = (
            [d for d in dims if d != 1 or builder.draw_bool(0.4)]
            if is_unrestricted or 1 in dims
            else dims
        )
        if is_unrestricted or 1 not in shape:
            for _ in range(builder.draw_below(3)):
                dims.insert(builder.draw_below(len(dims) + 1), 1)
    elif random_fraction < 0.42 and len(dims) > 1:
        index = builder.draw_below(len(dims) - 1)
        end = len(dims) if builder.draw_bool(0.3) else index + 2
        dims[index:end] = [prod(dims[index:end])]
    elif (random_fraction < 0.7 or not is_unrestricted) and dims:
        index = builder.draw_below(len(dims))
        factor_product = prod([f for f in _factorize(dims[index]) if builder.draw_bool(0.5)])
        dims[index : index + 1] = [factor_product, dims[index] // factor_product]
    elif is_unrestricted and len(set(dims)) > 1 and random_fraction < 0.84:
        dims = builder.sample(dims, len(dims))
    elif is_unrestricted:
        dims = [1] * builder.draw_between(1, 3)
        for factor in _factorize(prod(shape)):
            dims[builder.draw_below(len(dims))] *= factor
    return dims


@op_generator("vector shape", 7)
def generate_shape_cast(builder: Builder) -> None:
    source, is_unrestricted = (
        pick_vector(builder, 0),
        UNRESTRICTED_SHAPE_CAST in builder.config.features,
    )
    type_ = source.type
    if source.op is not None and source.op.sig.ins and is_unrestricted and builder.draw_bool(0.2):
        source_type = source.op.sig.ins[0]
        if source_type.kind == "vector" and prod(source_type.shape) == prod(type_.shape):
            builder.emit_op("vector.shape_cast", [source], type_.with_shape(source_type.shape))
            return
    shape = regroup_shape(builder, type_.shape, is_unrestricted)
    if (
        len(shape) <= 4
        and max(shape, default=0) < VSCALE**2
        and (is_unrestricted or len(shape) != type_.rank)
    ):
        builder.emit_op("vector.shape_cast", [source], type_.with_shape(shape))


@op_generator("vector shape", 5)
def generate_transpose(builder: Builder) -> None:
    source = builder.find_recent_value(lambda t: t.kind == "vector" and len(t.shape) > 1)
    source = source or builder.create_value(
        pick_vector_type(builder, min_rank=builder.pick((2, 2, 2, 0)))
    )
    order = builder.draw_permutation(source.type.rank)
    result_type = source.type.with_shape([source.type.shape[i] for i in order])
    builder.emit_op(
        "vector.transpose", [source], result_type, f"permutation = {format_dense_array(order)}"
    )


def pick_index(builder: Builder, size: int) -> SSAValue:
    """Return an index that is below `size` for most inputs."""
    random_fraction = builder.draw_fraction()
    if random_fraction < 0.6:
        return builder.emit_number(builder.draw_below(size))
    if random_fraction > 0.985 and POISON_INDEX in builder.config.features:
        return builder.emit_number(builder.pick((-1, size)))
    return builder.add_argument(INDEX)


def _pick_position(builder: Builder, shape: Shape) -> tuple[str, list[SSAValue], int]:
    count = (
        len(shape)
        if builder.draw_bool(0.4)
        else builder.draw_between(1 if builder.draw_bool(0.95) else 0, len(shape))
    )
    static, dynamic = [], []
    for size in shape[:count]:
        random_fraction = builder.draw_fraction()
        if random_fraction < 0.86:
            static.append(builder.draw_below(get_base_size(size)))
        elif random_fraction > 0.997 and POISON_INDEX in builder.config.features:
            static.append(-1)
        else:
            static.append(OPERAND)
            dynamic.append(pick_index(builder, get_base_size(size)))
    return f"static_position = {format_dense_array(static)}", dynamic, len(static)


def _drop_leading_dims(type_: Type, count: int) -> Type:
    return type_.with_shape(type_.shape[count:]) if count < len(type_.shape) else type_.element


@op_generator("vector shape", 8)
def generate_extract(builder: Builder) -> None:
    source = pick_vector(
        builder, 1 if builder.draw_bool(0.95) or POISON_INDEX not in builder.config.features else 0
    )
    position, dynamic, count = _pick_position(builder, source.type.shape)
    builder.emit_op(
        "vector.extract", [source, *dynamic], _drop_leading_dims(source.type, count), position
    )


@op_generator("vector", 6)
def generate_insert(builder: Builder) -> None:
    subvector = (
        builder.find_recent_value(lambda t: t.kind != "tensor" and len(t.shape) < 3)
        if builder.draw_bool(0.4)
        else None
    )
    if subvector is not None and (subvector.type.shape or subvector.type.is_scalar):
        leading_dims = [pick_vector_dim(builder) for _ in range(builder.draw_between(1, 2))]
        if not fits_lane_limit([*leading_dims, *subvector.type.shape]):
            return
        destination = builder.pick_value(
            make_vector_type([*leading_dims, *subvector.type.shape], subvector.type.element), 0.8
        )
        indices = [builder.draw_below(get_base_size(d)) for d in leading_dims]
        position = f"static_position = {format_dense_array(indices)}"
        builder.emit_op("vector.insert", [subvector, destination], destination.type, position)
        return
    destination = pick_vector(builder)
    for _ in range(builder.pick((1, 1, 1, 2, 3))):
        position, dynamic, count = _pick_position(builder, destination.type.shape)
        subvector = builder.pick_value(_drop_leading_dims(destination.type, count))
        destination = builder.emit_op(
            "vector.insert", [subvector, destination, *dynamic], destination.type, position
        )


def _pick_window(builder: Builder, shape: Shape) -> tuple[list[int], list[int]]:
    sizes = [
        d if d >= VSCALE or builder.draw_bool(0.3) else builder.draw_between(1, d) for d in shape
    ]
    return [builder.draw_below(d - size + 1) for d, size in zip(shape, sizes, strict=True)], sizes


def _emit_strided_slice(
    builder: Builder, source: SSAValue, offsets: list[int], sizes: list[int]
) -> SSAValue:
    return builder.emit_op(
        "vector.extract_strided_slice",
        [source],
        source.type.with_shape([*sizes, *source.type.shape[len(sizes) :]]),
        f"offsets = {offsets}, sizes = {[get_base_size(size) for size in sizes]}, strides = {[1] * len(sizes)}",
    )


@op_generator("vector", 4)
def generate_extract_strided_slice(builder: Builder) -> None:
    source = pick_vector(builder)
    _emit_strided_slice(
        builder,
        source,
        *_pick_window(builder, source.type.shape[: builder.draw_between(1, source.type.rank)]),
    )


@op_generator("vector", 4)
def generate_insert_strided_slice(builder: Builder) -> None:
    destination = pick_vector(builder)
    shape = destination.type.shape
    leading_dims = builder.draw_below(len(shape))
    offsets, sizes = _pick_window(builder, shape[leading_dims:])
    offsets = [builder.draw_below(get_base_size(d)) for d in shape[:leading_dims]] + offsets
    if leading_dims or builder.draw_bool(0.75):
        subvector = builder.pick_value(destination.type.with_shape(sizes))
    else:  # a slice of the destination, often at the same offsets
        other = [builder.draw_below(d - size + 1) for d, size in zip(shape, sizes, strict=True)]
        subvector = _emit_strided_slice(builder, destination, builder.pick((offsets, other)), sizes)
    properties = f"offsets = {offsets}, strides = {[1] * len(sizes)}"
    builder.emit_op(
        "vector.insert_strided_slice", [subvector, destination], destination.type, properties
    )


@op_generator("vector", 1)
def generate_scalable_extract_or_insert(builder: Builder) -> None:
    if not builder.has_dynamic_shapes:
        return
    scalable_vector = pick_matching_vector(
        builder, lambda t: t.rank == 1 and t.scalable, lambda: (4 * VSCALE,)
    )
    lanes = scalable_vector.type.lanes
    size = builder.pick([n for n in range(1, lanes + 1) if lanes % n == 0])
    subvector_type = scalable_vector.type.with_shape([size * builder.pick((1, VSCALE))])
    position = f"pos = {size * builder.draw_below(lanes // size)} : i64"
    if builder.draw_bool(0.5):
        builder.emit_op("vector.scalable.extract", [scalable_vector], subvector_type, position)
    else:
        builder.emit_op(
            "vector.scalable.insert",
            [builder.pick_value(subvector_type), scalable_vector],
            scalable_vector.type,
            position,
        )


def pick_fixed_shape(builder: Builder, rank: int) -> Shape:
    """Return a shape of `rank` without scalable dims."""
    return tuple([builder.pick(builder.config.dim_sizes) for _ in range(rank)])


@op_generator("vector", 4)
def generate_shuffle(builder: Builder) -> None:
    first = pick_matching_vector(
        builder,
        lambda t: not t.scalable,
        lambda: pick_fixed_shape(builder, builder.pick((1, 2, 1, 2, 1, 1, 0))),
    )
    shape = first.type.shape
    if shape and builder.draw_bool(0.3):
        second = builder.pick_value(
            first.type.with_shape([builder.pick(builder.config.dim_sizes), *shape[1:]])
        )
    else:
        second = builder.pick_second_operand(first)
    first, second = builder.sample([first, second], 2)
    left, right = ((v.type.shape or (1,))[0] for v in (first, second))
    random_fraction = builder.draw_fraction()
    if random_fraction < 0.6:
        mask = [
            builder.draw_below(left + right) for _ in range(builder.pick(builder.config.dim_sizes))
        ]
    elif random_fraction < 0.8:
        mask = list(builder.pick((range(left), range(left, left + right), range(left + right))))
    else:
        mask = [i // 2 + i % 2 * left for i in range(2 * min(left, right))]
    if random_fraction > 0.3 and builder.draw_bool(0.25):
        mask[builder.draw_below(len(mask))] = (
            -1 if POISON_INDEX in builder.config.features and builder.draw_bool(0.5) else 0
        )
    if fits_lane_limit([len(mask), *shape[1:]]):
        result_type = first.type.with_shape([len(mask), *shape[1:]])
        builder.emit_op(
            "vector.shuffle",
            [first, second],
            result_type,
            f"mask = {format_int_list(builder, mask)}",
        )


@op_generator("vector", 2)
def generate_interleave(builder: Builder) -> None:
    first = pick_vector(builder, 0)
    *leading_dims, last = first.type.shape or (1,)
    if fits_lane_limit([*leading_dims, 2 * last]):
        builder.emit_op(
            "vector.interleave",
            [first, builder.pick_second_operand(first)],
            first.type.with_shape([*leading_dims, 2 * last]),
        )


@op_generator("vector", 1)
def generate_deinterleave(builder: Builder) -> None:
    source = pick_matching_vector(
        builder,
        lambda t: bool(t.shape) and t.shape[-1] % 2 == 0,
        lambda: (2 * pick_vector_dim(builder),),
    )
    half = source.type.with_shape([*source.type.shape[:-1], source.type.shape[-1] // 2])
    builder.emit_variadic_op("vector.deinterleave", [source], [half, half])


def _pick_small_fixed_vector(builder: Builder) -> SSAValue:
    return pick_matching_vector(
        builder,
        lambda t: not t.scalable and t.lanes <= 8,
        lambda: (builder.draw_between(1, 2), builder.draw_between(1, 3))[builder.draw_below(3) :],
    )


def _emit_from_elements(builder: Builder, elements: list[SSAValue]) -> None:
    """Emit a `vector.from_elements` of consecutive `elements`, often with one replaced."""
    start = builder.draw_below(len(elements)) if builder.draw_bool(0.4) else 0
    operands = elements[
        start : builder.draw_between(start + 1, len(elements)) if builder.draw_bool(0.4) else None
    ]
    element = operands[0].type
    if builder.draw_bool(0.4):
        operands[builder.draw_below(len(operands))] = builder.pick_value(element, 0.8)
    if builder.draw_bool(0.15):
        operands = builder.sample(operands, len(operands))
    for value in elements:
        value.is_used = True
    builder.emit_op(
        "vector.from_elements",
        operands,
        make_vector_type(regroup_shape(builder, (len(operands),), True), element),
    )


@op_generator("vector", 3)
def generate_from_elements(builder: Builder) -> None:
    if builder.draw_bool(0.6):
        element = (
            builder.find_recent_value(lambda t: t.is_scalar)
            or builder.create_value(builder.pick_element_type())
        ).type
        _emit_from_elements(
            builder, [builder.pick_value(element) for _ in range(builder.draw_between(1, 4))]
        )
        return
    source = _pick_small_fixed_vector(builder)
    positions: list[list[int]] = [[]]
    for size in source.type.shape:
        positions = [[*position, i] for position in positions for i in range(size)]
    operands = [source]
    if source.type.rank > 1 and builder.draw_bool(0.15):  # one row, at a dynamic index
        positions = [[OPERAND, *position[1:]] for position in positions if not position[0]]
        operands.append(pick_index(builder, source.type.shape[0]))
    if source.type.shape:
        properties = [
            f"static_position = {format_dense_array(position)}" for position in positions[-4:]
        ]
        _emit_from_elements(
            builder,
            [
                builder.emit_op("vector.extract", operands, source.type.element, position)
                for position in properties
            ],
        )


@op_generator("vector", 2, register_op_probe("vector.to_elements"))
def generate_to_elements(builder: Builder) -> None:
    source = _pick_small_fixed_vector(builder)
    elements = builder.emit_variadic_op(
        "vector.to_elements", [source], [source.type.element] * source.type.lanes
    )
    if builder.draw_bool(0.6):
        _emit_from_elements(builder, elements)


@op_generator("vector", 1, register_op_probe("vector.step"))
def generate_step(builder: Builder) -> None:
    steps = builder.emit_op("vector.step", [], make_vector_type([pick_vector_dim(builder)], INDEX))
    if builder.draw_bool(0.6):
        operands = builder.sample(
            [
                steps,
                builder.emit_number(builder.draw_between(-1, steps.type.lanes + 1), steps.type),
            ],
            2,
        )
        builder.emit_op(
            "arith.cmpi",
            operands,
            steps.type.with_element(I1),
            f"predicate = {builder.draw_below(10)} : i64",
        )


_BITCAST_TYPES = (
    *(make_integer_type(width) for width in (8, 16, 32, 64, 1, 4)),
    F32,
    F16,
    BF16,
    F64,
)


@op_generator("vector", 3)
def generate_bitcast(builder: Builder) -> None:
    source = pick_vector(builder, 0)
    type_ = source.type
    *leading_dims, last = type_.shape or (1,)
    bits = get_base_size(last) * type_.width
    options = [t for t in _BITCAST_TYPES if bits % t.width == 0 and bits // t.width <= 16]
    if not options or (type_.element is INDEX and builder.draw_bool(0.9)):
        return
    element = builder.pick(options)
    shape = [*leading_dims, last * type_.width // element.width] if type_.shape else []
    if fits_lane_limit(shape) and (shape or element.width == type_.width):
        builder.emit_op("vector.bitcast", [source], make_vector_type(shape, element))


def _pick_mask_bound(builder: Builder, size: int) -> SSAValue:
    random_fraction = builder.draw_fraction()
    if random_fraction < 0.6:
        return builder.emit_number(builder.draw_between(-1, get_base_size(size) + 1))
    if random_fraction < 0.8 and builder.has_dynamic_shapes:
        scaled = [
            builder.emit_op("vector.vscale", [], INDEX),
            builder.emit_number(builder.draw_between(1, get_base_size(size) + 1)),
        ]
        return builder.emit_op("arith.muli", scaled, INDEX, "overflowFlags = #arith.overflow<none>")
    return builder.add_argument(INDEX)


def pick_mask(builder: Builder, shape: Shape) -> SSAValue:
    """Return an existing or new mask of `shape`."""
    type_, random_fraction = make_vector_type(shape, I1), builder.draw_fraction()
    if random_fraction < 0.3:
        return builder.pick_value(type_)
    if random_fraction < 0.65:
        return builder.emit_op(
            "vector.create_mask", [_pick_mask_bound(builder, d) for d in shape or (1,)], type_
        )
    sizes = [
        get_base_size(d) if d >= VSCALE or builder.draw_bool(0.4) else builder.draw_between(1, d)
        for d in shape or (1,)
    ]
    if builder.draw_bool(0.15):
        sizes = [0] * len(sizes)
    return builder.emit_op(
        "vector.constant_mask", [], type_, f"mask_dim_sizes = {format_int_list(builder, sizes)}"
    )


@op_generator("vector", 3)
def generate_mask(builder: Builder) -> None:
    """Generate a mask, or a select on one."""
    if builder.draw_bool(0.7):
        pick_mask(builder, pick_vector_type(builder).shape)
    else:
        value = pick_vector(builder)
        builder.emit_op(
            "arith.select",
            [pick_mask(builder, value.type.shape), value, builder.pick_second_operand(value)],
            value.type,
        )
