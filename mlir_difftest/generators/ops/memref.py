"""Op generators that create buffers and access their elements."""

from collections.abc import Callable
from itertools import product
from math import prod

from ...reference.dialects.atomic_kinds import SORTED_KINDS
from ...reference.ir.affine import make_dim_expr
from ...reference.ir.attributes import format_segment_sizes
from ...reference.ir.memref_editing import make_memref_type
from ...reference.ir.memref_types import StridedLayout
from ...reference.ir.ops import Op, make_signature
from ...reference.ir.types import DYNAMIC, I8, INDEX, Shape, Type, make_tensor_type
from .. import constants
from ..builder import SSAValue
from ..loop_builder import LoopBounds, emit_loop
from ..memory_builder import Buffer, MemoryBuilder, Subscripts
from ..registry import op_generator
from ..subscripts import build_affine_map, emit_indices, is_affine, pick_subscripts
from . import arith, memref_views
from .bodies import emit_combiner, pick_combining_kind
from .linalg import emit_structured_op, format_operand_segments

# Indexed by whether the kinds are sorted, then by whether the element is a float.
_ATOMIC_KINDS = (
    ((1, 1, 2, 4, 5, 7, 8, 10, 11, 12), (0, 2, 3, 6, 9, 13, 14)),
    ((1, 1, 2, 3, 6, 7, 10, 11, 13, 14, 15), (0, 3, 4, 5, 8, 9, 12)),
)
# Layout maps that are not strided, or not written as strides, by rank.
_LAYOUT_MAPS = {
    1: ("(d0) -> (d0 floordiv 2, d0 mod 2)", "(d0) -> (d0 mod 3, d0 floordiv 3)",
        "(d0) -> (d0 * 2 + 1)", "(d0) -> (d0 + 2)"),
    2: ("(d0, d1) -> (d1, d0)", "(d0, d1) -> (d0, d1 floordiv 2, d1 mod 2)",
        "(d0, d1) -> (d0 floordiv 2, d1 floordiv 2, d0 mod 2, d1 mod 2)",
        "(d0, d1) -> (d0 * 8 + d1 + 1)", "(d0, d1) -> (d0, d0 + d1)"),
}  # fmt: skip

# Buffers


def pick_sizes(builder: MemoryBuilder, rank: int | None = None) -> Shape:
    """Return sizes that are usually those of another buffer, or slightly above the loop extent."""
    if rank is None:
        if builder.buffers and builder.draw_bool(0.5):
            return builder.pick(builder.buffers).sizes
        rank = builder.buffer_rank if builder.draw_bool(0.8) else builder.pick(builder.config.ranks)
    margins = (1, 2) if builder.config.is_stencil else (0, 0, 1, 2)
    return tuple(
        1 if builder.draw_bool(0.07) else builder.extent + builder.pick(margins)
        for _ in range(rank or 0)
    )


def _pick_layout(
    builder: MemoryBuilder, sizes: Shape, is_argument: bool
) -> StridedLayout | str | None:
    if (
        len(sizes) in _LAYOUT_MAPS
        and builder.draw_fraction() < builder.config.layout_map_probability
    ):
        return f"affine_map<{builder.pick(_LAYOUT_MAPS[len(sizes)])}>"
    if not is_argument or builder.draw_fraction() >= builder.config.strided_probability:
        return None
    strides, stride = list[int | None](), builder.pick((1, 1, 2))
    dynamic_count = builder.draw_below(len(sizes) + 1) * builder.draw_bool(0.4)
    for axis in reversed(range(len(sizes))):
        strides.insert(0, None if axis < dynamic_count else stride)
        stride = stride * sizes[axis] + builder.draw_below(3)
    return StridedLayout(tuple(strides), builder.pick((0, 3, None)))


def _add_buffer(builder: MemoryBuilder, value: SSAValue, sizes: Shape, depth: int) -> Buffer:
    buffer = Buffer(value, sizes, frozenset([value.name]), depth)
    if buffer.type.layout is None and buffer.type.layout_map is None:
        buffer.base_size = prod(sizes)
    builder.buffers.append(buffer)
    return buffer


def add_buffer_argument(builder: MemoryBuilder, sizes: Shape, type_: Type | None = None) -> Buffer:
    """Append a buffer of `sizes` to the function's arguments. It aliases no other argument."""
    type_ = type_ or make_memref_type(sizes, builder.element, _pick_layout(builder, sizes, True))
    return _add_buffer(builder, builder.add_argument(type_), sizes, 0)


def emit_allocation(
    builder: MemoryBuilder, sizes: Shape, shape: Shape | None = None, may_escape: bool = False
) -> Buffer:
    """Emit an uninitialized buffer of `sizes`. `shape`, if given, says which dims are dynamic.

    With `may_escape` it is on the heap and is not freed, so it outlives its block.
    """
    layout = None if shape is not None else _pick_layout(builder, sizes, False)
    if shape is None:
        shape = tuple(
            DYNAMIC if builder.has_dynamic_shapes and builder.draw_bool(0.5) else n for n in sizes
        )
    operands = [
        builder.get_index_constant(n) for n, d in zip(sizes, shape, strict=True) if d == DYNAMIC
    ]
    is_on_heap = may_escape or builder.draw_fraction() < builder.config.heap_probability
    value = builder.emit_op(
        "memref.alloc" if is_on_heap else "memref.alloca",
        operands,
        make_memref_type(shape, builder.element, layout),
        "alignment = 64 : i64, " * builder.draw_bool(0.04)
        + f"operandSegmentSizes = {format_segment_sizes(len(operands), 0)}",
    )
    buffer = _add_buffer(builder, value, sizes, builder.depth)
    buffer.needs_free = (
        is_on_heap and not may_escape and builder.draw_fraction() < builder.config.free_probability
    )
    buffer.is_local = buffer.needs_free or not is_on_heap
    return buffer


def emit_fill(builder: MemoryBuilder, buffer: Buffer, value: SSAValue) -> None:
    """Emit a `linalg.fill` of `buffer` with `value`."""
    properties = format_operand_segments(1)
    emit_structured_op(
        builder, "linalg.fill", [value, buffer.value], 1, properties, lambda a: a[:1]
    )


def initialize_buffer(builder: MemoryBuilder, buffer: Buffer) -> Buffer:
    """Write every element of `buffer`, by stores, a loop nest, a fill or a copy, and return it."""
    sizes, value = buffer.sizes, pick_scalar(builder)
    if prod(sizes) <= builder.config.max_unrolled_initialization:
        for subscripts in product(*map(range, sizes)):
            builder.accesses.append((buffer, subscripts))
            emit_store(builder, value, buffer, subscripts)
            value = pick_scalar(builder)
    elif "linalg.fill" in builder.config.excluded_ops or buffer.type.layout_map:
        _emit_fill_loops(builder, buffer, value, ())
    elif builder.draw_bool(0.5):
        emit_fill(builder, buffer, value)
    else:
        emit_copy(builder, _find_copy_source(builder, buffer), buffer)
    return buffer


def _emit_fill_loops(
    builder: MemoryBuilder, buffer: Buffer, value: SSAValue, subscripts: Subscripts
) -> None:
    if len(subscripts) == len(buffer.sizes):
        emit_store(builder, value, buffer, subscripts)
        return

    def emit_body(carried: list[SSAValue]) -> list[SSAValue]:
        _emit_fill_loops(
            builder, buffer, value, (*subscripts, make_dim_expr(len(builder.counters) - 1))
        )
        return carried

    emit_loop(builder, LoopBounds((0,), (buffer.sizes[len(subscripts)],)), True, emit_body)


def create_buffer(builder: MemoryBuilder, sizes: Shape, is_initialized: bool = True) -> Buffer:
    """Return a new argument of `sizes`, or a new allocation of the function's entry block."""
    if builder.draw_fraction() >= builder.config.local_probability:
        return add_buffer_argument(builder, sizes)
    with builder.insert_at_top_level():
        buffer = emit_allocation(builder, sizes)
        return initialize_buffer(builder, buffer) if is_initialized else buffer


def find_buffer(builder: MemoryBuilder, predicate: Callable[[Buffer], object]) -> Buffer | None:
    """Return a buffer that satisfies `predicate`, preferably a recent one, or sometimes None."""
    candidates = [buffer for buffer in builder.buffers if predicate(buffer)]
    if not candidates or builder.draw_bool(
        0.35 if len(builder.buffers) < builder.config.buffer_count else 0.02
    ):
        return None
    return candidates[-1 - int(builder.draw_fraction() ** 1.5 * len(candidates))]


def pick_buffer(
    builder: MemoryBuilder, is_written: bool = False, min_rank: int = 0, may_be_owned: bool = False
) -> Buffer:
    """Return a buffer of at least `min_rank` that the block may read, and write if `is_written`.

    With `may_be_owned`, the caller accesses only the element that `pick_subscripts` returns.
    """

    def is_suitable(buffer: Buffer) -> bool:
        if buffer.owned_element is not None:
            return may_be_owned
        return len(buffer.sizes) >= min_rank and (not is_written or builder.can_write(buffer))

    buffer = find_buffer(builder, is_suitable)
    if buffer is None and is_written and builder.parallel_depth:
        buffer = next(filter(is_suitable, builder.buffers), None)
    if buffer is None:
        sizes = pick_sizes(builder)
        if len(sizes) < min_rank:
            sizes = pick_sizes(builder, min_rank)
        if is_written and builder.parallel_depth:
            return initialize_buffer(builder, emit_allocation(builder, sizes))
        buffer = create_buffer(builder, sizes)
    if buffer.owned_element is None and builder.draw_fraction() < builder.config.view_probability:
        view = memref_views.emit_view(builder, buffer)
        return view if len(view.sizes) >= min_rank else buffer
    return buffer


@op_generator("buffers", 3)
def generate_allocation(builder: MemoryBuilder) -> None:
    """Generate an allocation in the current block. It is nearly always initialized."""
    buffer = emit_allocation(builder, pick_sizes(builder))
    if not builder.draw_bool(0.05):
        initialize_buffer(builder, buffer)


@op_generator("globals", 3)
def generate_global(builder: MemoryBuilder) -> None:
    """Generate a `memref.get_global`, of a new global or of one that is already in use."""
    if builder.parallel_depth or builder.context.is_callee:
        return
    used = [b for b in builder.buffers if b.value.op and b.value.op.name == "memref.get_global"]
    if used and builder.draw_bool(0.7):
        other = builder.pick(used)
        assert other.value.op is not None
        builder.add_alias(builder.emit_signature(other.value.op.sig, ()), other.sizes, other)
        return
    name, sizes = f"global{len(builder.global_ops)}", pick_sizes(builder)
    type_, is_constant = make_memref_type(sizes, builder.element), builder.draw_bool(0.25)
    table = constants.DENSE if prod(sizes) > 1 and builder.draw_bool(0.7) else constants.SPLAT
    contents = table[make_tensor_type(sizes, builder.element), builder.draw_below(3)].texts["value"]
    properties = (
        f'{"constant, " * is_constant}initial_value = {contents}, sym_name = "{name}", '
        f'sym_visibility = "{builder.pick(("private", "public"))}", type = {type_}'
    )
    builder.global_ops.append(Op(make_signature("memref.global", properties=properties)))
    value = builder.emit_op("memref.get_global", [], type_, f"name = @{name}")
    _add_buffer(builder, value, sizes, builder.depth).is_writable = not is_constant


def _find_copy_source(builder: MemoryBuilder, destination: Buffer) -> Buffer:
    return find_buffer(
        builder,
        lambda b: (
            b.sizes == destination.sizes
            and b.owned_element is None
            and b.allocations.isdisjoint(destination.allocations)
        ),
    ) or add_buffer_argument(builder, destination.sizes)


def emit_copy(builder: MemoryBuilder, source: Buffer, destination: Buffer) -> None:
    """Emit a `memref.copy` from `source` to `destination`."""
    builder.emit_variadic_op("memref.copy", [source.value, destination.value])


@op_generator("copies", 3)
def generate_copy(builder: MemoryBuilder) -> None:
    """Generate a copy between disjoint buffers, or rarely from a buffer to itself."""
    destination = pick_buffer(builder, True)
    source = destination if builder.draw_bool(0.04) else _find_copy_source(builder, destination)
    emit_copy(builder, source, destination)


# Accesses


def emit_address(
    builder: MemoryBuilder, subscripts: Subscripts
) -> tuple[bool, list[SSAValue], str]:
    """Return whether an access at `subscripts` is affine, its index operands and its properties."""
    if builder.draw_fraction() < builder.config.affine_probability and is_affine(
        builder, subscripts
    ):
        affine_map, operands = build_affine_map(builder, subscripts)
        return True, operands, f"map = {affine_map}"
    return False, emit_indices(builder, subscripts), ""


def emit_load(builder: MemoryBuilder, buffer: Buffer, subscripts: Subscripts) -> SSAValue:
    """Emit an `affine.load` or a `memref.load` of `buffer` at `subscripts`."""
    is_affine_access, indices, properties = emit_address(builder, subscripts)
    name = "affine.load" if is_affine_access else "memref.load"
    return builder.emit_op(name, [buffer.value, *indices], builder.element, properties)


def emit_store(
    builder: MemoryBuilder, value: SSAValue, buffer: Buffer, subscripts: Subscripts
) -> None:
    """Emit an `affine.store` or a `memref.store` of `value` to `buffer` at `subscripts`."""
    is_affine_access, indices, properties = emit_address(builder, subscripts)
    name = "affine.store" if is_affine_access else "memref.store"
    builder.emit_variadic_op(name, [value, buffer.value, *indices], (), properties)


def pick_scalar(builder: MemoryBuilder) -> SSAValue:
    """Return an element value without reading memory: preferably an unused result."""
    for value in reversed(builder.pool):
        if not value.is_used and value.type is builder.element:
            return value
    if builder.counters and builder.draw_bool(0.25):
        return arith.emit_cast(builder, builder.pick(builder.counters).value, builder.element)
    return builder.pick_value(builder.element, 0.5)


@op_generator("accesses", 3)
def generate_load(builder: MemoryBuilder) -> SSAValue:
    buffer = pick_buffer(builder, may_be_owned=True)
    return emit_load(builder, buffer, pick_subscripts(builder, buffer))


def pick_term(builder: MemoryBuilder) -> SSAValue:
    """Return an unused result if there is one, and otherwise usually a new load."""
    has_unused = any(not v.is_used and v.type is builder.element for v in builder.pool[-6:])
    return pick_scalar(builder) if has_unused or builder.draw_bool(0.25) else generate_load(builder)


def _is_input(builder: MemoryBuilder, value: SSAValue) -> bool:
    """Return whether `value` is an argument or was loaded from one, so that it can be nonzero."""
    name = value.op.operands[0] if value.op and value.op.operands else value.name
    return any(argument.name == name for argument in builder.arguments)


def emit_arithmetic(builder: MemoryBuilder, left: SSAValue, right: SSAValue) -> SSAValue:
    """Combine `left` and `right`, usually by an op whose result depends on all their bits."""
    if left.type.is_float:
        name = builder.pick(("addf", "addf", "subf", "mulf", "maximumf", "divf"))
    elif builder.draw_bool(0.03) and left.type.width > 1 and _is_input(builder, right):
        name = builder.pick(("divui", "remsi"))
    else:
        name = builder.pick(("addi", "addi", "addi", "subi", "subi", "muli", "xori"))
    return arith.emit_binary(builder, f"arith.{name}", left, right)


@op_generator("accesses", 6)
def generate_assignment(builder: MemoryBuilder) -> None:
    """Generate a store of one or two terms, or an update of an element in place."""
    value, random_fraction = pick_term(builder), builder.draw_fraction()
    value.is_used = True
    if random_fraction > 0.7:
        value = emit_arithmetic(builder, value, pick_term(builder))
        value.is_used = True
    is_producer = builder.counters and not builder.parallel_depth
    if is_producer and builder.draw_fraction() < builder.config.fresh_store_probability:
        buffer = create_buffer(builder, pick_sizes(builder), is_initialized=builder.draw_bool(0.3))
    else:
        buffer = pick_buffer(builder, True, may_be_owned=True)
    subscripts = pick_subscripts(builder, buffer)
    if random_fraction < 0.3:
        value = emit_arithmetic(builder, emit_load(builder, buffer, subscripts), value)
    emit_store(builder, value, buffer, subscripts)


@op_generator("atomics", 2)
def generate_atomic_update(builder: MemoryBuilder) -> None:
    element, value = builder.element, pick_scalar(builder)
    if element is INDEX:
        return
    value.is_used = True
    buffer = pick_buffer(builder, True, may_be_owned=True)
    operands = [buffer.value, *emit_indices(builder, pick_subscripts(builder, buffer))]
    if builder.draw_bool(0.8):
        kinds = _ATOMIC_KINDS[SORTED_KINDS in builder.config.features][element.is_float]
        properties = f"kind = {builder.pick(kinds)} : i64"
        result = builder.emit_op("memref.atomic_rmw", [value, *operands], element, properties)
        result.is_used = builder.parallel_depth > 0  # its value depends on the order
        return
    with builder.open_region([element]) as (region, (old,)):
        new = emit_combiner(builder, pick_combining_kind(builder, element), old, value)
        builder.emit_variadic_op("memref.atomic_yield", [new])
    builder.emit_op("memref.generic_atomic_rmw", operands, element, regions=[region])
    builder.pool.pop()  # the documentation and the lowering disagree on its value


def emit_size(builder: MemoryBuilder, buffer: Buffer, axis: int) -> SSAValue:
    """Emit a `memref.dim` for `axis` of `buffer`."""
    return builder.emit_op("memref.dim", [buffer.value, builder.get_index_constant(axis)], INDEX)


@op_generator("metadata", 2)
def generate_dim(builder: MemoryBuilder) -> None:
    buffer = pick_buffer(builder, min_rank=1)
    size = emit_size(builder, buffer, builder.draw_below(len(buffer.sizes)))
    arith.emit_cast(builder, size, builder.element)


@op_generator("metadata", 2)
def generate_strided_metadata(builder: MemoryBuilder) -> None:
    """Generate a use of the offset, a size or a stride, or a view that is rebuilt from them."""
    buffer = pick_buffer(builder)
    if buffer.type.layout_map is None:
        memref_views.emit_metadata_use(builder, buffer)


@op_generator("views", 5)
def generate_view(builder: MemoryBuilder) -> None:
    memref_views.emit_view(builder, pick_buffer(builder))


@op_generator("views", 1)
def generate_byte_buffer_views(builder: MemoryBuilder) -> None:
    """Generate two views of one buffer of bytes, which may overlap."""
    element, sizes = builder.element, pick_sizes(builder)
    if element.width % 8 or element is INDEX or builder.parallel_depth:
        return
    byte_count = (prod(sizes) + 2) * element.width // 8
    bytes_ = builder.add_argument(make_memref_type((byte_count,), I8))
    for _ in range(builder.draw_between(1, 2)):
        shape, operands = builder.create_mixed_list(sizes, 0.15)
        type_ = make_memref_type(tuple(n or DYNAMIC for n in shape), element)
        shift = builder.get_index_constant(builder.draw_below(3) * element.width // 8)
        value = builder.emit_op("memref.view", [bytes_, shift, *operands], type_)
        builder.buffers.append(Buffer(value, sizes, frozenset([bytes_.name]), builder.depth))


@op_generator("reallocation", 3)
def generate_reallocation(builder: MemoryBuilder) -> None:
    """Generate an allocation that is resized. The elements that it gains are uninitialized."""
    size, new_size = builder.draw_between(1, 4), builder.draw_between(1, 4)
    shape, new_shape = ((builder.pick((n, DYNAMIC)),) for n in (size, new_size))
    old = initialize_buffer(builder, emit_allocation(builder, (size,), shape, may_escape=True))
    builder.buffers.remove(old)
    operands = [old.value, *[builder.get_index_constant(new_size)] * (new_shape != (new_size,))]
    value = builder.emit_op(
        "memref.realloc", operands, make_memref_type(new_shape, builder.element)
    )
    _add_buffer(builder, value, (new_size,), builder.depth)
