"""Op generators for the `make_vector_type` ops that combine lanes."""

from collections.abc import Sequence

from ...reference.ir.affine import AffineMap
from ...reference.ir.attributes import format_array_attribute, format_boolean
from ...reference.ir.types import (
    BF16,
    F16,
    F32,
    I8,
    I16,
    I32,
    INDEX,
    Shape,
    Type,
    get_base_size,
    make_vector_type,
)
from ...reference.values.reductions import FLOAT_KINDS, INT_KINDS, get_combining_op
from ..builder import Builder, SSAValue, fits_lane_limit
from ..registry import format_probe, op_generator, register_probe
from .arith import NO_FASTMATH, emit_binary, emit_cast
from .vector import (
    format_int_list,
    pick_mask,
    pick_matching_vector,
    pick_vector,
    pick_vector_dim,
    pick_vector_type,
)

_TRANSPOSE_2D = "permutation = array<i64: 1, 0>"
_NARROWER_TYPES = {F32: (F16, F16, BF16), I32: (I8, I8, I16)}


def _pick_kind_property(builder: Builder, element: Type, add_probability: float = 0.4) -> str:
    kind = (
        "add"
        if builder.draw_fraction() < add_probability
        else builder.pick(FLOAT_KINDS if element.is_float else INT_KINDS)
    )
    return f"kind = #vector.kind<{kind}>"


def emit_maskable_op(
    builder: Builder,
    name: str,
    operands: Sequence[SSAValue],
    result_type: Type,
    properties: str,
    mask_shape: Shape,
) -> SSAValue:
    """Emit the op `name`, sometimes inside a `vector.mask` of `mask_shape` if that is not empty."""
    if (
        not mask_shape
        or not fits_lane_limit(mask_shape)
        or not builder.draw_bool(builder.config.mask_probability)
    ):
        return builder.emit_op(name, operands, result_type, properties)
    mask_operands = [pick_mask(builder, mask_shape)]
    if (
        name == "vector.transfer_read"
        and mask_shape == result_type.shape
        and builder.draw_bool(0.2)
    ):
        mask_operands.append(builder.pick_value(result_type))
    with builder.open_region() as (region, _):
        builder.emit_variadic_op(
            "vector.yield", [builder.emit_op(name, operands, result_type, properties)]
        )
    return builder.emit_op("vector.mask", mask_operands, result_type, regions=[region])


def _make_vector_or_scalar_type(shape: Sequence[int], element: Type) -> Type:
    return make_vector_type(shape, element) if shape else element


@op_generator("reduce", 4)
def generate_reduction(builder: Builder) -> None:
    source = pick_matching_vector(
        builder, lambda t: t.rank <= 1, lambda: (pick_vector_dim(builder),)
    )
    element = source.type.element
    operands = [source, builder.pick_value(element)] if builder.draw_bool(0.5) else [source]
    properties = f"{NO_FASTMATH}, {_pick_kind_property(builder, element)}"
    emit_maskable_op(builder, "vector.reduction", operands, element, properties, source.type.shape)


@op_generator("reduce", 4)
def generate_multi_reduction(builder: Builder) -> None:
    source = pick_vector(builder)
    shape, element = source.type.shape, source.type.element
    if builder.draw_bool(0.2) and element is not INDEX:
        name = "arith.mulf" if element.is_float else "arith.muli"
        source = builder.emit_op(name, [source, builder.pick_second_operand(source)], source.type)
    axes = builder.sample(
        range(len(shape)), builder.draw_between(1 if builder.draw_bool(0.99) else 0, len(shape))
    )
    if builder.draw_bool(0.9):
        axes.sort()
    result_type = _make_vector_or_scalar_type(
        [d for i, d in enumerate(shape) if i not in axes], element
    )
    properties = f"{_pick_kind_property(builder, element)}, reduction_dims = {format_int_list(builder, axes)}"
    emit_maskable_op(
        builder,
        "vector.multi_reduction",
        [source, builder.pick_value(result_type)],
        result_type,
        properties,
        shape,
    )


@op_generator("reduce", 1)
def generate_scan(builder: Builder) -> None:
    source = pick_vector(builder)
    shape = source.type.shape
    axis = builder.draw_below(len(shape))
    if source.type.lanes <= 24 and get_base_size(shape[axis]) <= 4:
        accumulator = builder.pick_value(source.type.with_shape(shape[:axis] + shape[axis + 1 :]))
        kind = _pick_kind_property(builder, source.type.element)
        properties = f"inclusive = {format_boolean(builder.draw_bool(0.5))}, {kind}, reduction_dim = {axis} : i64"
        builder.emit_variadic_op(
            "vector.scan", [source, accumulator], [source.type, accumulator.type], properties
        )


def _create_contraction_operand(builder: Builder, type_: Type) -> SSAValue:
    """Return an operand of `type_`, often the result of an op that folds into a contraction."""
    random_fraction, shape = builder.draw_fraction(), type_.shape
    if (
        random_fraction > 1 - builder.context.extension_probability
        and type_.element in _NARROWER_TYPES
    ):
        builder.context.extension_probability = 0.7  # usually extend the other operand too
        narrow_type = builder.pick(_NARROWER_TYPES[type_.element])
        return emit_cast(
            builder,
            builder.pick_value(type_.with_element(narrow_type)),
            type_.element,
            builder.draw_bool(0.6),
        )
    if random_fraction > 0.8:
        source = [
            1 if builder.draw_bool(0.3) else d for d in shape[builder.draw_below(len(shape)) :]
        ]
        return builder.emit_op(
            "vector.broadcast", [builder.pick_value(type_.with_shape(source))], type_
        )
    if random_fraction > 0.7 and len(shape) == 2:
        transposed = builder.pick_value(type_.with_shape(shape[::-1]))
        return builder.emit_op("vector.transpose", [transposed], type_, _TRANSPOSE_2D)
    return builder.pick_value(type_)


ONE_SIDED_CONTRACTION = register_probe(
    "one-sided-contraction",
    format_probe(
        "vector.contract",
        f"indexing_maps = {format_array_attribute(AffineMap.make_projection(2, dims) for dims in ((0, 1), (0,), ()))}, "
        f"iterator_types = {format_array_attribute(['#vector.iterator_type<reduction>'] * 2)}",
        "vector<2x1xf32>, vector<2xf32>, f32",
        "f32",
    ),
)
# One letter per loop: b batch, m left only, n right only, k contracted, l reduced on the left.
_CONTRACTION_LOOP_ROLES = (
    "mnk",
    "k",
    "mk",
    "nk",
    "mnk",
    "bmnk",
    "bk",
    "mnkk",
    "mkl",
    "mmk",
    "kk",
    "bmk",
)


@op_generator("reduce", 3)
def generate_contract(builder: Builder) -> None:
    roles = [
        role
        for role in builder.pick(_CONTRACTION_LOOP_ROLES)
        if role != "l" or ONE_SIDED_CONTRACTION in builder.config.features
    ]
    if builder.draw_bool(0.3):
        roles = builder.sample(roles, len(roles))
    sizes = [
        1 if role == "l" or builder.draw_bool(0.2) else pick_vector_dim(builder) for role in roles
    ]
    element = builder.pick_element_type()
    if not fits_lane_limit(sizes):
        return
    dims = [[i for i, role in enumerate(roles) if role in side] for side in ("bmkl", "bnk", "bmn")]
    dims = [
        builder.sample(loops, len(loops)) if builder.draw_bool(0.4) else loops for loops in dims
    ]
    narrow_type = (
        _NARROWER_TYPES.get(element, (element,))[0] if builder.draw_bool(0.15) else element
    )
    operands = [
        _create_contraction_operand(
            builder, make_vector_type([sizes[i] for i in loops], narrow_type)
        )
        for loops in dims[:2]
    ]
    result_type = _make_vector_or_scalar_type([sizes[i] for i in dims[2]], element)
    accumulator = (
        builder.emit_number(0, result_type)
        if builder.draw_bool(0.2)
        else builder.pick_value(result_type)
    )
    maps = format_array_attribute(AffineMap.make_projection(len(roles), loops) for loops in dims)
    iterators = format_array_attribute(
        f"#vector.iterator_type<{'reduction' if role in 'kl' else 'parallel'}>" for role in roles
    )
    properties = f"indexing_maps = {maps}, iterator_types = {iterators}, {_pick_kind_property(builder, element, 0.7)}"
    result = emit_maskable_op(
        builder, "vector.contract", [*operands, accumulator], result_type, properties, tuple(sizes)
    )
    if builder.draw_bool(0.2):
        builder.emit_op(
            "arith.addf" if element.is_float else "arith.addi",
            [result, builder.pick_value(result_type)],
            result_type,
        )


@op_generator("reduce", 2)
def generate_outerproduct(builder: Builder) -> None:
    left = pick_matching_vector(builder, lambda t: t.rank == 1, lambda: (pick_vector_dim(builder),))
    element = left.type.element
    right = element if builder.draw_bool(0.3) else pick_vector_type(builder, 1, element)
    result_type = make_vector_type(left.type.shape + right.shape, element)
    if fits_lane_limit(result_type.shape) and not (
        left.type.scalable and right.shape and not right.scalable
    ):
        operands = [
            left,
            builder.pick_value(right),
            *([builder.pick_value(result_type)] if builder.draw_bool(0.7) else []),
        ]
        # Without an accumulator the kind has no effect, so it is almost always add.
        kind = _pick_kind_property(builder, element, 0.4 if len(operands) == 3 else 0.98)
        emit_maskable_op(
            builder, "vector.outerproduct", operands, result_type, kind, result_type.shape
        )


@op_generator("reduce", 1)
def generate_broadcast_product(builder: Builder) -> None:
    """Generate a product of two broadcast operands, which may be an outer product."""
    type_ = pick_vector_type(builder, 2)
    if type_.element is not INDEX:
        factors = [_emit_broadcast_factor(builder, type_) for _ in range(2)]
        emit_binary(builder, get_combining_op("mul", type_.element), *factors)


def _emit_broadcast_factor(builder: Builder, type_: Type) -> SSAValue:
    is_transposed = builder.draw_bool(0.5)
    shape = type_.shape[::-1] if is_transposed else type_.shape
    source = builder.pick_value(
        type_.with_shape(builder.pick((shape[1:], shape[1:], (1, shape[1]), ())))
    )
    broadcast = builder.emit_op("vector.broadcast", [source], type_.with_shape(shape))
    return (
        builder.emit_op("vector.transpose", [broadcast], type_, _TRANSPOSE_2D)
        if is_transposed
        else broadcast
    )


@op_generator("reduce", 1)
def generate_fma(builder: Builder) -> None:
    first = builder.find_recent_value(lambda t: t.kind == "vector" and t.is_float)
    if first is not None:
        builder.emit_op(
            "vector.fma",
            [first, builder.pick_second_operand(first), builder.pick_second_operand(first)],
            first.type,
        )


@op_generator("reduce", 1)
def generate_empty_mask(builder: Builder) -> None:
    """Rarely generate a `vector.mask` whose region only yields a value."""
    value = builder.find_recent_value(lambda t: t.kind != "tensor")
    if value is None or builder.draw_bool(0.8):
        return
    mask_operands = [pick_mask(builder, value.type.shape or (pick_vector_dim(builder),))]
    if builder.draw_bool(0.5 if value.type.shape else 0.05):
        mask_operands.append(builder.pick_second_operand(value))
    with builder.open_region() as (region, _):
        builder.emit_variadic_op("vector.yield", [value])
    builder.emit_op("vector.mask", mask_operands, value.type, regions=[region])
