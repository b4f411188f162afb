"""Op generators for the named and category ops of `linalg`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

from ...reference.dialects.linalg import (
    ELEMENTWISE,
    QUANTIZED,
    UNARY,
    WINDOWED,
    get_window_layouts,
    make_contraction_maps,
    make_window_maps,
)
from ...reference.ir.affine import AffineMap, evaluate_expr
from ...reference.ir.attributes import format_array_attribute, format_dense_array
from ...reference.ir.types import F32, I1, I32, INDEX, Type, make_tensor_type
from ...reference.values.reductions import get_combining_op, get_neutral_element
from ..builder import Builder, SSAValue, fits_lane_limit
from ..registry import format_probe, op_generator, register_op_probe, register_probe
from . import arith
from .bodies import emit_combiner, enable_loop_indices, generate_scalar_ops, pick_combining_kind
from .linalg import (
    Body,
    IterationSpace,
    emit_fill,
    emit_generic,
    emit_structured_op,
    format_operand_segments,
    generate_contraction_generic,
    pick_contraction_loops,
    pick_source_type,
    set_transform_target,
)
from .slices import emit_insert_slice, format_slice_properties
from .tensor import create_with_constant_sizes, emit_empty, emit_pad, pick_tensor

_PROBE_TYPE = "tensor<1x1x1xf32>"
MATMUL_MAPS = register_probe(
    "matmul-maps",
    format_probe(
        "linalg.batch_matmul ({ ^bb0(%x: f32, %y: f32, %z: f32): "
        '%p = "arith.mulf"(%x, %y) : (f32, f32) -> f32 '
        '%s = "arith.addf"(%z, %p) : (f32, f32) -> f32 '
        '"linalg.yield"(%s) : (f32) -> () })',
        f"indexing_maps = {format_array_attribute(make_contraction_maps('batch_matmul'))}, "
        f"{format_operand_segments(2)}",
        ", ".join([_PROBE_TYPE] * 3),
        _PROBE_TYPE,
    ),
    "<{indexing_maps",
)
MAP_HAS_INIT_ARGUMENT = register_probe(
    "map-sees-init",
    format_probe(
        'linalg.map ({ ^bb0(%x: f32, %y: f32): "linalg.yield"(%x) : (f32) -> () })',
        "",
        f"{_PROBE_TYPE}, {_PROBE_TYPE}",
        _PROBE_TYPE,
    ),
)
register_op_probe("linalg.select")
for _name in (*WINDOWED, *(f"{name}_q" for name in QUANTIZED)):
    register_op_probe(f"linalg.{_name}")
register_op_probe("linalg.add")
register_op_probe("linalg.elementwise")


def _pick_arithmetic_type(builder: Builder, element: Type) -> Type:
    """Return `element`, unless it is `i1`, which named ops treat specially, or `index`."""
    return element if element not in (I1, INDEX) else F32 if builder.draw_bool(0.5) else I32


def _pick_arithmetic_tensor(builder: Builder, min_rank: int = 0) -> SSAValue:
    value = pick_tensor(builder, min_rank)
    element = _pick_arithmetic_type(builder, value.type.element)
    return (
        value
        if element is value.type.element
        else builder.create_value(value.type.with_element(element))
    )


def create_init_like(builder: Builder, value: SSAValue, element: Type | None = None) -> SSAValue:
    """Return an init with the shape of `value` and its element type, or else `element`."""
    type_ = value.type.with_element(element or value.type.element)
    if builder.draw_bool(0.3):
        return builder.pick_value(type_, 0.3)
    empty_tensor = emit_empty(builder, type_, [(value, axis) for axis in range(type_.rank)])
    return (
        emit_fill(builder, builder.pick_value(type_.element), empty_tensor)
        if builder.draw_bool(0.1)
        else empty_tensor
    )


def make_multiply_add_body(
    builder: Builder, element: Type, is_signed: bool
) -> Callable[[list[SSAValue]], list[SSAValue]]:
    """Return the body of a contraction on `element`, which subtracts any zero points."""

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        factors = []
        for factor, zero_point in zip_longest(arguments[:2], arguments[2:-1]):
            factors.append(arith.emit_cast(builder, factor, element, is_signed))
            if zero_point is not None:
                factors[-1] = arith.emit_binary(builder, "arith.subi", factors[-1], zero_point)
        product_kind, sum_kind = ("and", "or") if element is I1 else ("mul", "add")
        product = arith.emit_binary(builder, get_combining_op(product_kind, element), *factors)
        return [
            arith.emit_binary(builder, get_combining_op(sum_kind, element), arguments[-1], product)
        ]

    return emit_body


def _pick_factor_types(builder: Builder, element: Type) -> list[Type]:
    first = element if element is I1 else pick_source_type(builder, element)
    return [
        first,
        pick_source_type(builder, element)
        if element is not I1 and builder.draw_bool(0.3)
        else first,
    ]


def _pick_product_type(builder: Builder) -> Type:
    """Pick a contraction's result type. On `i1`, the product is `and` and the sum is `or`."""
    element = builder.pick_element_type()
    return element if element is I1 else _pick_arithmetic_type(builder, element)


def _maybe_add_zero_points(builder: Builder, loops: IterationSpace, element: Type) -> bool:
    """Sometimes add a zero point for each of the two inputs, and return whether they were added."""
    if element is not I32 or not builder.draw_bool(0.3):
        return False
    for _ in range(2):
        loops.add_operand(builder.pick_value(I32), ())
    return True


def emit_named_contraction(
    builder: Builder,
    name: str,
    loops: IterationSpace,
    dims: list[list[int]],
    element: Type,
    has_explicit_maps: bool,
) -> SSAValue:
    """Emit `linalg.<name>`. `dims` lists the loops that index its left, right and result operands."""
    sources = _pick_factor_types(builder, element)
    for indexed_loops, source in zip(dims, sources, strict=False):
        loops.add_operand(
            builder.pick_value(loops.get_operand_type(indexed_loops, source), 0.6), indexed_loops
        )
    if (
        name in ("matmul", "batch_matmul")
        and not has_explicit_maps
        and _maybe_add_zero_points(builder, loops, element)
    ):
        name = f"quantized_{name}"
    loops.add_init(builder, dims[2], element, 0, True)
    is_signed = (
        name not in ("matmul", "contract") or sources == [element] * 2 or builder.draw_bool(0.6)
    )
    properties = "" if is_signed else "cast = #linalg.type_fn<cast_unsigned>, "
    properties += (
        f"indexing_maps = {format_array_attribute(loops.maps)}, " if has_explicit_maps else ""
    )
    results = emit_structured_op(
        builder,
        f"linalg.{name}",
        loops.operands,
        1,
        properties + format_operand_segments(len(loops.operands) - 1),
        make_multiply_add_body(builder, element, is_signed),
    )
    set_transform_target(builder, results, loops.sizes)
    return results[0]


_MATMULS = (
    "matmul",
    "matmul",
    "matmul",
    "batch_matmul",
    "matvec",
    "vecmat",
    "dot",
    "batch_matvec",
    "batch_vecmat",
    "batch_reduce_matmul",
    "mmt4d",
)


@op_generator("reducing", 5)
def generate_matmul(builder: Builder) -> None:
    """Generate a named contraction, sometimes with transposed or broadcast indexing maps."""
    name = builder.pick(_MATMULS)
    dims = [list(indexing.projected or ()) for indexing in make_contraction_maps(name)]
    has_explicit_maps = (
        name in ("matmul", "batch_matmul") and MATMUL_MAPS in builder.config.features
    )
    has_explicit_maps &= builder.draw_bool(0.8)
    if has_explicit_maps and builder.draw_bool(0.35):
        side = dims[builder.draw_below(2)]
        side[-2:] = side[:-3:-1]
    elif has_explicit_maps and builder.draw_bool(0.15):  # broadcast one operand
        is_right_side = builder.draw_below(2)
        del dims[is_right_side][-is_right_side * (name == "matmul")]
    loops = IterationSpace(list(builder.pick_shape(make_contraction_maps(name)[0].dims)))
    emit_named_contraction(
        builder, name, loops, dims, _pick_product_type(builder), has_explicit_maps
    )


def _emit_elementwise(
    builder: Builder, kind: str, operands: list[SSAValue], body: Body
) -> list[SSAValue]:
    """Emit the named op `kind`, or `linalg.elementwise` where it has replaced the named ops."""
    name, properties = f"linalg.{kind}", format_operand_segments(len(operands) - 1)
    if name not in builder.config.features:
        rank = operands[-1].type.rank
        maps = [AffineMap.make_projection(rank, range(rank))] * len(operands)
        name, properties = "linalg.elementwise", _format_elementwise_properties(kind, maps)
    return emit_structured_op(builder, name, operands, 1, properties, body)


def _format_elementwise_properties(kind: str, maps: Sequence[AffineMap]) -> str:
    return (
        f"indexing_maps = {format_array_attribute(maps)}, kind = #linalg.elementwise_kind<{kind}>, "
        + format_operand_segments(len(maps) - 1)
    )


@op_generator("reducing", 1, "linalg.add|linalg.elementwise")
def generate_matmul_with_bias(builder: Builder) -> None:
    """Generate a contraction and an addition to its result."""
    builder.pick((generate_matmul, generate_matmul, generate_contraction_generic))(builder)
    product = builder.pool[-1]
    if product.type.element in (I1, INDEX):
        return
    operands = [
        *builder.sample([product, builder.pick_value(product.type, 0.2)], 2),
        create_init_like(builder, product),
    ]
    name = get_combining_op("add", product.type.element)
    _emit_elementwise(
        builder,
        "add",
        operands,
        lambda arguments: [arith.emit_binary(builder, name, *arguments[:2])],
    )


@op_generator("filled", 3)
def generate_empty_or_fill(builder: Builder) -> None:
    """Generate an empty or filled tensor, as an operand for the next op."""
    type_ = builder.pick_shaped_type()
    empty_tensor = create_with_constant_sizes(
        builder, type_, lambda sizes: builder.emit_op("tensor.empty", sizes, type_)
    )
    if builder.draw_bool(0.7):
        emit_fill(
            builder,
            builder.emit_number(0, type_.element)
            if builder.draw_bool(0.6)
            else builder.pick_value(type_.element),
            empty_tensor,
        )


@op_generator("filled", 1)
def generate_padded_inserts(builder: Builder) -> None:
    """Insert padded tensors into a filled one, often with the fill value as padding."""
    element = builder.pick_element_type()
    fill_value, rank = builder.pick_value(element), builder.draw_between(1, 2)
    full_tensor = emit_fill(
        builder, fill_value, emit_empty(builder, make_tensor_type([6] * rank, element))
    )
    for _ in range(builder.draw_between(1, 2)):
        slice_value = builder.pick_value(
            make_tensor_type([builder.draw_between(1, 2) for _ in range(rank)], element)
        )
        amounts = [[builder.draw_below(2) for _ in range(rank)] for _ in range(2)]
        slice_value = emit_pad(
            builder, slice_value, (), amounts, fill_value if builder.draw_bool(0.8) else None
        )
        strides = [2 if n < 4 and builder.draw_bool(0.2) else 1 for n in slice_value.type.shape]
        sizes_and_strides = zip(slice_value.type.shape, strides, strict=True)
        offsets = [builder.draw_below(6 - (n - 1) * step) for n, step in sizes_and_strides]
        properties = format_slice_properties(offsets, slice_value.type.shape, strides)
        full_tensor = emit_insert_slice(builder, slice_value, full_tensor, (), properties)


@op_generator("reducing", 1, register_op_probe("linalg.contract"))
def generate_contract(builder: Builder) -> None:
    emit_named_contraction(
        builder,
        "contract",
        *pick_contraction_loops(builder),
        _pick_arithmetic_type(builder, builder.pick_element_type()),
        True,
    )


_COMMON_WINDOWED = (
    "conv_2d_nhwc_hwcf", "conv_2d_nhwc_fhwc", "conv_2d_nchw_fchw", "depthwise_conv_2d_nhwc_hwc",
)  # fmt: skip


@op_generator("windowed", 4)
def generate_convolution_or_pooling(builder: Builder) -> None:
    """Generate a convolution or pooling, as the named op or as the equivalent generic."""
    name = builder.pick(
        [n for n in WINDOWED if ("3d" not in n and "dhw" not in n) or builder.draw_bool(0.2)]
    )
    name = builder.pick(_COMMON_WINDOWED) if builder.draw_bool(0.3) else name
    element = (
        _pick_arithmetic_type(builder, builder.pick_element_type())
        if "pooling" in name
        else _pick_product_type(builder)
    )
    spatial_rank = sum(letter in "dhw" for letter in get_window_layouts(name)[0])
    has_strides = name.count("_") > 1
    strides, dilations = (
        [
            builder.draw_between(1, 2) if has_strides and builder.draw_bool(0.5) else 1
            for _ in range(spatial_rank)
        ]
        for _ in range(2)
    )
    maps = make_window_maps(name, strides, dilations)
    sizes = [
        builder.pick((1, 2, 1, 2, 3) if maps[0].dims < 5 else (1, 2)) for _ in range(maps[0].dims)
    ]
    shapes = [
        [
            evaluate_expr(expression, [size - 1 for size in sizes]) + 1
            for expression in indexing.results
        ]
        for indexing in maps
    ]
    for axis, loop in enumerate(maps[0].positions):  # the image may extend past the last window
        shapes[0][axis] += loop is None and builder.draw_bool(0.12)
    if not fits_lane_limit(shapes[0]) or ("unsigned" in name and element.is_float):
        return
    loops = IterationSpace(sizes, [loop for loop in range(len(sizes)) if loop not in maps[2].used])
    sources = [element] * 2 if "pooling" in name else _pick_factor_types(builder, element)
    for indexing, shape, source in zip(maps, shapes, sources, strict=False):
        loops.add_operand(builder.pick_value(make_tensor_type(shape, source)), indexing)
    if name in QUANTIZED and _maybe_add_zero_points(builder, loops, element):
        name += "_q"
    kind = next((k for k in ("max", "min") if k in name), "add")
    if kind != "add":
        kind += "imumf" if element.is_float else "ui" if "unsigned" in name else "si"
    loops.add_init(
        builder, maps[2].projected or (), element, get_neutral_element(kind, element) + 0, True
    )

    def emit_pooling_body(arguments: list[SSAValue]) -> list[SSAValue]:
        return [
            arith.emit_binary(builder, get_combining_op(kind, element), arguments[2], arguments[0])
        ]

    if builder.draw_bool(0.3) or f"linalg.{name}" not in builder.config.features:
        emit_generic(
            builder,
            loops,
            1,
            emit_pooling_body
            if "pooling" in name
            else make_multiply_add_body(builder, element, builder.draw_bool(0.8)),
        )
        return

    def format_steps(numbers: list[int]) -> str:
        return f"dense<{numbers}> : tensor<{spatial_rank}xi64>"

    properties = format_operand_segments(len(loops.operands) - 1)
    if has_strides:
        properties = f"dilations = {format_steps(dilations)}, {properties}, strides = {format_steps(strides)}"
    body = (
        emit_pooling_body if "pooling" in name else make_multiply_add_body(builder, element, True)
    )
    set_transform_target(
        builder,
        emit_structured_op(builder, f"linalg.{name}", loops.operands, 1, properties, body),
        sizes,
    )


@op_generator("named", 5)
def generate_named_elementwise(builder: Builder) -> None:
    """Generate a named elementwise op or `linalg.elementwise`."""
    first = _pick_arithmetic_tensor(builder)
    element, features = first.type.element, builder.config.features
    name = builder.pick(
        [
            n
            for n, ops in ELEMENTWISE.items()
            if ops[element.is_int] and (n not in UNARY or builder.draw_bool(0.3))
        ]
    )
    operands = (
        [first] if name in UNARY else builder.sample([first, builder.pick_second_operand(first)], 2)
    )
    op, properties = f"linalg.{name}", format_operand_segments(len(operands))
    if "linalg.elementwise" in features and (
        "linalg.add" not in features or builder.draw_bool(0.4)
    ):
        rank = first.type.rank
        maps = [AffineMap.make_projection(rank, range(rank))] * (len(operands) + 1)
        if len(operands) == 2 and builder.draw_bool(0.4):
            indexed_loops = builder.maybe_shuffle(
                [loop for loop in range(rank) if builder.draw_bool(0.7)]
            )
            index = operands[0] is first
            operands[index] = builder.pick_value(
                first.type.with_shape(first.type.shape[loop] for loop in indexed_loops)
            )
            maps[index] = AffineMap.make_projection(rank, indexed_loops)
        kind = name + "_signed" * (name in ("max", "min"))
        op, properties = "linalg.elementwise", _format_elementwise_properties(kind, maps)

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        scalar_op = ELEMENTWISE[name][element.is_int]
        return [
            builder.emit_op(scalar_op, arguments[:1], element, arith.NO_FASTMATH)
            if name in UNARY
            else arith.emit_binary(builder, scalar_op, *arguments[:2])
        ]

    set_transform_target(
        builder,
        emit_structured_op(
            builder, op, [*operands, create_init_like(builder, first)], 1, properties, emit_body
        ),
        first.type.shape,
    )


@op_generator("named", 1, "linalg.select|linalg.elementwise")
def generate_select(builder: Builder) -> None:
    first = _pick_arithmetic_tensor(builder)
    operands = [
        builder.pick_value(first.type.with_element(I1)),
        first,
        builder.pick_second_operand(first),
        create_init_like(builder, first),
    ]

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        return [builder.emit_op("arith.select", arguments[:3], first.type.element)]

    set_transform_target(
        builder, _emit_elementwise(builder, "select", operands, emit_body), first.type.shape
    )


@op_generator("named", 3)
def generate_fill_or_copy(builder: Builder) -> None:
    value = _pick_arithmetic_tensor(builder)
    element = value.type.element
    if builder.draw_bool(0.6):
        results = [
            emit_fill(builder, builder.pick_value(element), create_init_like(builder, value))
        ]
    else:
        result_type, is_signed = pick_source_type(builder, element), builder.draw_bool(0.7)
        properties = "cast = #linalg.type_fn<cast_unsigned>, " * (
            not is_signed
        ) + format_operand_segments(1)
        results = emit_structured_op(
            builder,
            "linalg.copy",
            [value, create_init_like(builder, value, result_type)],
            1,
            properties,
            lambda arguments: [arith.emit_cast(builder, arguments[0], result_type, is_signed)],
        )
    set_transform_target(builder, results, value.type.shape)


@op_generator("named", 3)
def generate_transpose(builder: Builder) -> None:
    source = pick_tensor(builder, 2)
    order = builder.draw_permutation(source.type.rank)
    init = emit_empty(
        builder,
        source.type.with_shape(source.type.shape[i] for i in order),
        [(source, i) for i in order],
    )
    set_transform_target(
        builder,
        emit_structured_op(
            builder,
            "linalg.transpose",
            [source, init],
            1,
            f"permutation = {format_dense_array(order)}",
            lambda arguments: arguments[:1],
        ),
        init.type.shape,
    )


@op_generator("named", 3)
def generate_broadcast(builder: Builder) -> None:
    source = pick_tensor(builder, 0)
    rank = source.type.rank + builder.draw_between(1, 2)
    added_axes = sorted(builder.sample(range(rank), rank - source.type.rank))
    source_axes = iter(range(rank))
    sources = [None if axis in added_axes else (source, next(source_axes)) for axis in range(rank)]
    shape = [
        source.type.shape[source_dim[1]] if source_dim else builder.pick(builder.config.dim_sizes)
        for source_dim in sources
    ]
    if rank <= 4 and fits_lane_limit(shape):
        init = emit_empty(builder, source.type.with_shape(shape), sources)
        set_transform_target(
            builder,
            emit_structured_op(
                builder,
                "linalg.broadcast",
                [source, init],
                1,
                f"dimensions = {format_dense_array(added_axes)}",
                lambda arguments: arguments[:1],
            ),
            shape,
        )


@op_generator("reducing", 2)
def generate_reduce(builder: Builder) -> None:
    source = pick_tensor(builder)
    element, rank = source.type.element, source.type.rank
    loops = IterationSpace(
        list(source.type.shape), sorted(builder.sample(range(rank), builder.draw_between(1, 2)))
    )
    kinds = [
        pick_combining_kind(builder, element) for _ in range(2 if builder.draw_bool(0.15) else 1)
    ]
    for value in (source, *(builder.pick_second_operand(source) for _ in kinds[1:])):
        loops.add_operand(value, range(rank))
    for kind in kinds:
        loops.add_init(
            builder, loops.parallel_loops, element, get_neutral_element(kind, element) + 0, True
        )

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        results = [
            emit_combiner(builder, kind, arguments[len(kinds) + n], arguments[n])
            for n, kind in enumerate(kinds)
        ]
        return [
            builder.pick(arguments) if builder.draw_bool(0.06) else result for result in results
        ]

    properties = f"dimensions = {format_dense_array(loops.reductions)}"
    set_transform_target(
        builder,
        emit_structured_op(
            builder, "linalg.reduce", loops.operands, len(kinds), properties, emit_body
        ),
        loops.sizes,
    )


@op_generator("named", 1)
def generate_map(builder: Builder) -> None:
    first = pick_tensor(builder)
    inputs, element = (
        [first, builder.pick_second_operand(first)][: builder.draw_between(1, 2)],
        first.type.element,
    )

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        builder.pool = arguments[:-1]
        return [generate_scalar_ops(builder, 1, element)]

    with enable_loop_indices(builder, first.type.shape):
        results = emit_structured_op(
            builder, "linalg.map", [*inputs, create_init_like(builder, first)], 1, "", emit_body
        )
    if MAP_HAS_INIT_ARGUMENT not in builder.config.features and (op := results[0].op):
        op.regions = [[replace(op.body, names=op.body.names[:-1], types=op.body.types[:-1])]]
    set_transform_target(builder, results, first.type.shape)


@op_generator("named", 1)
def generate_softmax(builder: Builder) -> None:
    source = pick_tensor(builder)
    if source.type.is_float and builder.config.allow_softmax:
        builder.emit_op(
            "linalg.softmax",
            [source, create_init_like(builder, source)],
            source.type,
            f"dimension = {builder.draw_below(source.type.rank)} : i64",
        )
