"""Views and casts of buffers, with the result types that the verifier infers."""

from collections.abc import Callable, Sequence
from math import prod

from ...reference.ir.affine import AffineMap
from ...reference.ir.attributes import OPERAND, format_dense_array, format_segment_sizes
from ...reference.ir.memref_editing import get_strided_layout, make_memref_type
from ...reference.ir.memref_types import StridedLayout, parse_memref_type
from ...reference.ir.types import DYNAMIC, INDEX, Shape, make_scalar_type
from ..builder import SSAValue
from ..memory_builder import Buffer, MemoryBuilder
from ..subscripts import emit_index, pick_subscript
from .arith import emit_cast

type _Entry = int | None  # None is dynamic


def _multiply(a: _Entry, b: _Entry) -> _Entry:
    return 0 if a == 0 or b == 0 else None if a is None or b is None else a * b


def _convert_to_shape(entries: Sequence[_Entry]) -> Shape:
    return tuple([DYNAMIC if entry is None else entry for entry in entries])


def _format_entries(entries: Sequence[_Entry]) -> str:
    return format_dense_array([OPERAND if entry is None else entry for entry in entries])


def _format_mixed_lists(*lists: Sequence[_Entry]) -> str:
    """Return the properties for the offsets, sizes and strides in `lists`."""
    offsets, sizes, strides = map(_format_entries, lists)
    return (
        f"operandSegmentSizes = {format_segment_sizes(1, *[entries.count(None) for entries in lists])}, "
        f"static_offsets = {offsets}, static_sizes = {sizes}, static_strides = {strides}"
    )


def _pick_dynamic_probability(builder: MemoryBuilder) -> float:
    return 0.4 if builder.has_dynamic_shapes or builder.draw_bool(0.1) else 0


def _emit_alias(
    builder: MemoryBuilder,
    name: str,
    source: Buffer,
    sizes: Sequence[int],
    shape: Shape,
    layout: StridedLayout | None,
    properties: str = "",
    operands: Sequence[SSAValue] = (),
) -> Buffer:
    type_ = make_memref_type(shape, builder.element, layout, source.type.memory_space)
    value = builder.emit_op(f"memref.{name}", [source.value, *operands], type_, properties)
    return builder.add_view(value, tuple(sizes), source)


def emit_subview(builder: MemoryBuilder, source: Buffer, min_size: int = 1) -> Buffer:
    """Emit a subview that may drop unit dims, with offsets that may depend on a loop counter."""
    layout, probability = get_strided_layout(source.type), _pick_dynamic_probability(builder)
    offsets, offset_operands, sizes, steps = list[_Entry](), [], [], []
    for extent in source.sizes:
        step = 2 if builder.draw_bool(0.2) else 1
        max_size = (extent - 1) // step + 1
        size = builder.pick((max_size, max(1, max_size - 1), min(max_size, builder.extent), 1))
        size = max(size, min(min_size, max_size))
        counter = ("d", builder.draw_below(len(builder.counters))) if builder.counters else None
        offset = pick_subscript(builder, counter, extent - 1 - (size - 1) * step)
        if isinstance(offset, int) and builder.draw_fraction() >= probability:
            offsets.append(offset)
        else:
            offsets.append(None)
            offset_operands.append(emit_index(builder, offset))
        sizes.append(size)
        steps.append(step)
    static_sizes, size_operands = builder.create_mixed_list(sizes, probability)
    static_steps, step_operands = builder.create_mixed_list(steps, probability / 2)
    terms = [layout.offset, *map(_multiply, offsets, layout.strides, strict=True)]
    strides = [*map(_multiply, static_steps, layout.strides, strict=True)]
    kept = [axis for axis, size in enumerate(static_sizes) if size != 1 or builder.draw_bool(0.4)]
    return _emit_alias(
        builder,
        "subview",
        source,
        [sizes[axis] for axis in kept],
        _convert_to_shape([static_sizes[axis] for axis in kept]),
        StridedLayout(
            tuple(strides[axis] for axis in kept),
            None if None in terms else sum(filter(None, terms)),
        ),
        _format_mixed_lists(offsets, static_sizes, static_steps),
        [*offset_operands, *size_operands, *step_operands],
    )


def emit_cast_view(builder: MemoryBuilder, source: Buffer) -> Buffer:
    """Emit a cast that erases or restores sizes and erases strides, sometimes via an unranked type."""
    type_ = source.type
    shape = _convert_to_shape([None if builder.draw_bool(0.4) else size for size in source.sizes])
    layout = type_.layout
    if builder.draw_bool(0.4):
        known = get_strided_layout(type_)
        offset, *strides = (builder.pick((n, None)) for n in (known.offset, *known.strides))
        layout = StridedLayout(tuple(strides), offset)
    value = source.value
    if not type_.memory_space and builder.draw_bool(0.1):
        value = builder.emit_op(
            "memref.cast", [value], make_scalar_type(f"memref<*x{builder.element}>")
        )
    result_type = make_memref_type(shape, builder.element, layout, type_.memory_space)
    return builder.add_view(
        builder.emit_op("memref.cast", [value], result_type), source.sizes, source
    )


def _emit_collapse_shape(builder: MemoryBuilder, source: Buffer) -> Buffer | None:
    type_, rank = source.type, len(source.sizes)
    if rank < 2 or type_.shape is None:
        return None
    axis, layout = builder.draw_below(rank - 1), type_.layout
    pair = type_.shape[axis : axis + 2]
    if layout is not None:
        outer, inner = layout.strides[axis : axis + 2]
        if DYNAMIC in pair or inner is None or (1 not in pair and outer != inner * pair[1]):
            return None
        if pair[1] == 1 and outer != inner:
            return None
        strides = (*layout.strides[:axis], inner, *layout.strides[axis + 2 :])
        layout = StridedLayout(strides, layout.offset)
    groups = [[i, i + 1] if i == axis else [i] for i in range(rank) if i != axis + 1]
    sizes = [prod(source.sizes[i] for i in group) for group in groups]
    shape = tuple(
        DYNAMIC if any(type_.shape[i] == DYNAMIC for i in group) else size
        for group, size in zip(groups, sizes, strict=True)
    )
    return _emit_alias(
        builder, "collapse_shape", source, sizes, shape, layout, f"reassociation = {groups}"
    )


def _emit_expand_shape(builder: MemoryBuilder, source: Buffer) -> Buffer | None:
    type_, rank = source.type, len(source.sizes)
    if not 0 < rank < 4 or type_.shape is None:
        return None
    axis, layout = builder.draw_below(rank), type_.layout
    size = source.sizes[axis]
    factor = builder.pick([n for n in (1, 2, 2, 3, 3, size) if size % n == 0])
    pair = [size // factor, factor]
    static_pair, operands = list[_Entry](pair), []
    if type_.shape[axis] == DYNAMIC:
        static_pair[builder.draw_below(2)] = None
    sizes = [*source.sizes[:axis], *pair, *source.sizes[axis + 1 :]]
    entries: list[_Entry] = [None if n == DYNAMIC else n for n in type_.shape]
    entries[axis : axis + 1] = static_pair
    operands = [
        builder.get_index_constant(n) for n, e in zip(sizes, entries, strict=True) if e is None
    ]
    if layout == StridedLayout((1,), 0):  # the verifier treats it as the identity
        layout = None
    if layout is not None:
        outer = _multiply(layout.strides[axis], static_pair[1])
        strides = (*layout.strides[:axis], outer, *layout.strides[axis:])
        layout = StridedLayout(strides, layout.offset)
    groups = [[i, i + 1] if i == axis else [i] for i in range(rank + 1) if i != axis + 1]
    properties = f"reassociation = {groups}, static_output_shape = {_format_entries(entries)}"
    shape = _convert_to_shape(entries)
    return _emit_alias(builder, "expand_shape", source, sizes, shape, layout, properties, operands)


def _emit_transpose(builder: MemoryBuilder, source: Buffer) -> Buffer | None:
    shape, layout = source.type.shape, get_strided_layout(source.type)
    if shape is None or len(shape) < 2:
        return None
    order = builder.draw_permutation(len(shape))
    return _emit_alias(
        builder,
        "transpose",
        source,
        [source.sizes[axis] for axis in order],
        tuple(shape[axis] for axis in order),
        StridedLayout(tuple(layout.strides[axis] for axis in order), layout.offset),
        f"permutation = {AffineMap.make_projection(len(shape), order)}",
    )


def _emit_reinterpret_cast(builder: MemoryBuilder, source: Buffer) -> Buffer | None:
    """Emit any view of the allocation of `source` that does not overlap itself."""
    if not source.base_size:
        return None
    sizes, strides, span = list[int](), list[int](), 1
    keeps_sizes = builder.draw_bool(0.4) and prod(source.sizes) <= source.base_size
    for axis in range(len(source.sizes) if keeps_sizes else builder.draw_between(1, 2)):
        stride = span + (not keeps_sizes and builder.draw_bool(0.25))
        max_size = (source.base_size - span) // stride + 1
        size = source.sizes[-1 - axis] if keeps_sizes else builder.draw_between(2, 4)
        sizes.insert(0, min(size, max_size))
        strides.insert(0, stride)
        span += (sizes[0] - 1) * stride
    offset = builder.draw_below(source.base_size - span + 1) * builder.draw_bool(0.6)
    probability = _pick_dynamic_probability(builder)
    lists, operands = zip(
        *[builder.create_mixed_list(each, probability) for each in ([offset], sizes, strides)],
        strict=True,
    )
    shape, layout = _convert_to_shape(lists[1]), StridedLayout(tuple(lists[2]), lists[0][0])
    identity = get_strided_layout(parse_memref_type(make_memref_type(shape, builder.element)))
    is_identity = layout == identity and None not in layout.strides and builder.draw_bool(0.7)
    return _emit_alias(
        builder,
        "reinterpret_cast",
        source,
        sizes,
        shape,
        None if is_identity else layout,
        _format_mixed_lists(*lists),
        [value for each in operands for value in each],
    )


def _emit_reshape(builder: MemoryBuilder, source: Buffer) -> Buffer | None:
    """Emit a `memref.reshape` that reverses the sizes or flattens them."""
    if source.type.layout is not None or not source.sizes:
        return None
    sizes = builder.pick((source.sizes[::-1], (prod(source.sizes),)))
    shape_type = make_memref_type((len(sizes),), INDEX)
    properties = f"operandSegmentSizes = {format_segment_sizes(0, 0)}"
    shape_buffer = builder.emit_op("memref.alloca", [], shape_type, properties)
    for axis, size in enumerate(sizes):
        size_value, index = map(builder.get_index_constant, (size, axis))
        builder.emit_variadic_op("memref.store", [size_value, shape_buffer, index])
    shape = _convert_to_shape([None if builder.draw_bool(0.3) else size for size in sizes])
    return _emit_alias(builder, "reshape", source, sizes, shape, None, "", [shape_buffer])


def _emit_memory_space_cast(builder: MemoryBuilder, source: Buffer) -> Buffer:
    type_ = source.type
    space = "" if type_.memory_space else "1"
    result_type = make_memref_type(type_.shape, builder.element, type_.layout, space)
    value = builder.emit_op("memref.memory_space_cast", [source.value], result_type)
    return builder.add_view(value, source.sizes, source)


_VIEW_EMITTERS: Sequence[Callable[[MemoryBuilder, Buffer], Buffer | None]] = (
    *[emit_subview] * 10,
    *[emit_cast_view, _emit_collapse_shape, _emit_expand_shape, _emit_reinterpret_cast] * 4,
    *[_emit_transpose] * 2,
    _emit_reshape,
    _emit_memory_space_cast,
)


def emit_view(builder: MemoryBuilder, source: Buffer) -> Buffer:
    """Emit a random view of `source`. A buffer with a layout map is returned unchanged."""
    if source.type.layout_map is not None:
        return source
    return builder.pick(_VIEW_EMITTERS)(builder, source) or emit_subview(builder, source)


def emit_metadata_use(builder: MemoryBuilder, source: Buffer) -> None:
    """Emit `memref.extract_strided_metadata`, then a view from its results or a cast of one."""
    rank, space = len(source.sizes), source.type.memory_space
    base, *numbers = builder.emit_variadic_op(
        "memref.extract_strided_metadata",
        [source.value],
        [make_memref_type((), builder.element, None, space), *[INDEX] * (1 + 2 * rank)],
    )
    for number in numbers:
        number.is_used = True
    if builder.draw_bool(0.5):
        # Only the sizes are independent of how a buffer is laid out.
        if rank:
            emit_cast(builder, builder.pick(numbers[1 : 1 + rank]), builder.element)
        return
    unknown = (None,) * rank
    type_ = make_memref_type(
        (DYNAMIC,) * rank, builder.element, StridedLayout(unknown, None), space
    )
    properties = _format_mixed_lists([None], unknown, unknown)
    value = builder.emit_op("memref.reinterpret_cast", [base, *numbers], type_, properties)
    builder.add_view(value, source.sizes, source)
